package dev.barbell.source.rebuild;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Digests of what classes declare, which is what decides whether they hold tests, and which. */
public final class DeclarationDigests {
    private DeclarationDigests() {}

    /** By binary name, without local and anonymous classes. */
    public static Map<String, String> in(List<Path> folders) throws IOException {
        Map<String, String> digests = new TreeMap<>();
        for (Path folder : folders) {
            for (CompiledClass type : CompiledClass.allIn(folder)) {
                if (!type.isLocal()) {
                    // A JUnit 3 suite declares its tests in its code.
                    HashCode digest = type.bytes().contains("junit/framework/TestSuite")
                            ? Hashing.murmur3_128().hashUnencodedChars(type.bytes())
                            : Hashing.murmur3_128().hashBytes(type.surface().duplicate());
                    digests.merge(type.name().replace('/', '.'), digest.toString(), String::concat);
                }
            }
        }
        return digests;
    }
}
