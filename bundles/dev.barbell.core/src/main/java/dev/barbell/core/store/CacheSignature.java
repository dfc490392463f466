package dev.barbell.core.store;

import com.google.common.base.Suppliers;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.barbell.core.io.UserCache;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Tells what this user's Barbell put into a cache from what came with someone else's {@code .barbell}. Cached classes
 * are run and a cached analysis is deserialized, so those must be its own.
 *
 * @param sealed a file or a folder
 */
public record CacheSignature(Path sealed) {
    private static final Supplier<UUID> KEY = Suppliers.memoize(CacheSignature::key);

    /** Where it cannot be kept, a cache lasts only as long as the process. */
    private static UUID key() {
        Path file = UserCache.home().resolve("key");
        try {
            return UUID.fromString(Files.readString(file));
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            UUID key = UUID.randomUUID();
            try {
                Path own = Files.createTempFile(Files.createDirectories(file.getParent()), "key", ".new");
                Files.move(Files.writeString(own, key.toString()), file, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException readOnlyHome) {
                // The key still serves this process.
            }
            return key;
        }
    }

    public boolean holds() {
        try (InputStream in = Files.newInputStream(mark())) {
            return Arrays.equals(in.readNBytes(Long.BYTES), digest());
        } catch (IOException | UncheckedIOException absent) {
            return false;
        }
    }

    public void put() throws IOException {
        Files.write(mark(), digest());
    }

    /** Deletes what is not this user's own. */
    public void clearIfBroken() throws IOException {
        if (Files.exists(sealed) && !holds()) {
            MoreFiles.deleteRecursively(sealed, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private Path mark() {
        return sealed.resolveSibling(sealed.getFileName() + ".seal");
    }

    private byte[] digest() throws IOException {
        Hasher hasher = Hashing.sipHash24(
                        KEY.get().getMostSignificantBits(), KEY.get().getLeastSignificantBits())
                .newHasher();
        try (Stream<Path> files =
                Files.find(sealed, Integer.MAX_VALUE, (file, attributes) -> !attributes.isDirectory())) {
            for (Path file : files.sorted().toList()) {
                if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                    throw new IOException(file + " is no plain file");
                }
                hasher.putUnencodedChars(sealed.getFileName() + "/" + sealed.relativize(file) + "\0")
                        .putLong(Files.size(file));
                Files.copy(file, Funnels.asOutputStream(hasher));
            }
        }
        return hasher.hash().asBytes();
    }
}
