package dev.barbell.core.change;

import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;

/** Digests of a test JVM's libraries. A jar goes by its entries, so the time of its build does not count. */
final class LibraryDigests {
    /** What a jar or a folder holds: a checksum for each name. */
    record Contents(Map<String, Long> entries, Set<String> packages, String digest) {
        static Contents of(Path library) {
            Map<String, Long> entries = new HashMap<>();
            try {
                if (Files.isDirectory(library)) {
                    // Its other files are inputs by their own paths.
                    ClassFiles classes = ClassFiles.in(List.of(library));
                    classes.names()
                            .forEach(name -> entries.put(
                                    ClassFiles.resourceOf(name),
                                    Hashing.crc32()
                                            .hashBytes(classes.read(name).orElseThrow())
                                            .padToLong()));
                } else {
                    try (ZipFile jar = new ZipFile(library.toFile())) {
                        jar.stream()
                                .forEach(entry -> entries.put(
                                        CharMatcher.is('/').trimTrailingFrom(entry.getName()), entry.getCrc()));
                    }
                }
            } catch (IOException noJar) {
                // The JVM finds nothing in it either.
            }
            long sum = 0;
            Set<String> packages = new HashSet<>();
            for (Map.Entry<String, Long> entry : entries.entrySet()) {
                sum += Hashing.murmur3_128()
                        .hashLong(entry.getKey().hashCode() ^ (entry.getValue() << Integer.SIZE))
                        .asLong();
                if (entry.getKey().endsWith(BuildOutputs.CLASS)
                        && !entry.getKey().endsWith("module-info.class")) {
                    packages.add(ClassPathChanges.parentOf(entry.getKey()));
                }
            }
            return new Contents(entries, packages, Long.toHexString(sum));
        }
    }

    private final Map<Path, Contents> contents = new LinkedHashMap<>();
    private final Map<Path, String> digests = new LinkedHashMap<>();

    LibraryDigests(List<Path> libraries, Function<Path, Contents> reader) {
        for (Path library : libraries) {
            Contents own = reader.apply(library);
            // An earlier library with one of its packages may hide its classes.
            String hiding = contents.values().stream()
                    .filter(earlier -> !Collections.disjoint(earlier.packages(), own.packages()))
                    .map(Contents::digest)
                    .collect(Collectors.joining(" "));
            if (contents.putIfAbsent(library, own) == null) {
                digests.put(library, Digests.of(hiding + " " + own.digest()));
            }
        }
    }

    Optional<String> of(Path library) {
        return Optional.ofNullable(digests.get(library));
    }

    boolean has(String digest) {
        return digests.containsValue(digest);
    }

    String ofAll() {
        return Digests.of(digests.values().toString());
    }

    /** Of what the libraries have under a name. */
    String ofResource(String name) {
        List<Long> found = contents.values().stream()
                .map(library -> library.entries().get(name))
                .filter(Objects::nonNull)
                .toList();
        return found.isEmpty() ? Digests.ABSENT : Digests.of(found.toString());
    }
}
