package dev.barbell.core.change;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** The digests that stored data has in place of contents and values. */
final class Digests {

    static final String ABSENT = "";

    private static final int LENGTH = 20;
    private static final int SALT_LENGTH = 6;
    private static final int SALTED_LENGTH = 8;

    private Digests() {}

    static String of(HashCode hash) {
        return hash.toString().substring(0, LENGTH);
    }

    static String of(String text) {
        return of(Hashing.murmur3_128().hashBytes(text.getBytes(StandardCharsets.UTF_8)));
    }

    static String of(Path file) {
        try {
            return of(MoreFiles.asByteSource(file).hash(Hashing.murmur3_128()));
        } catch (IOException unreadable) {
            return "unreadable";
        }
    }

    /** The same for all runs in one folder, so that tests with equal values share their stored inputs. */
    static String saltFor(Path root) {
        return of(root.toString()).substring(0, SALT_LENGTH);
    }

    /** The salt that a salted digest was made with. */
    static String saltIn(String digest) {
        return digest.substring(0, Math.min(digest.length(), SALT_LENGTH));
    }

    /** Too short to tell a guess at a secret from the many other texts that have it. */
    static String salted(String salt, String value) {
        return salt
                + Hashing.sha256().hashUnencodedChars(salt + value).toString().substring(0, SALTED_LENGTH);
    }
}
