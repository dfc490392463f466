package dev.barbell.source.copy;

import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.barbell.source.parse.ProbeExclusion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The list of what a {@link CopyCache} holds, by file. It is absent while the classes change. */
record CopyIndex(Map<String, Entry> copies) {
    private static final Gson GSON = new Gson();

    /**
     * @param inputs the digest of the source file and its own build's classes
     * @param versions those of the stored programs that describe the file as it is here
     */
    record Entry(
            String key,
            int firstSlot,
            List<ProbeExclusion> exclusions,
            List<String> classes,
            List<String> types,
            String inputs,
            List<String> versions) {
        Entry alsoIn(String version, Set<String> stillKnown) {
            return new Entry(
                    key,
                    firstSlot,
                    exclusions,
                    classes,
                    types,
                    inputs,
                    Stream.concat(versions.stream().filter(stillKnown::contains), Stream.of(version))
                            .distinct()
                            .toList());
        }
    }

    static Path fileIn(Path cache) {
        return cache.resolve("index.json");
    }

    static Path classesIn(Path cache, String module) {
        return cache.resolve(Hashing.sha256()
                .hashString(module, StandardCharsets.UTF_8)
                .toString()
                .substring(0, 12));
    }

    /** Empty if it is absent or damaged. */
    static CopyIndex read(Path cache) {
        CopyIndex none = new CopyIndex(Map.of());
        try {
            CopyIndex index = GSON.fromJson(Files.readString(fileIn(cache)), CopyIndex.class);
            boolean whole = index != null
                    && index.copies() != null
                    && index.copies().values().stream().allMatch(CopyIndex::isWhole);
            return whole ? index : none;
        } catch (IOException | JsonParseException e) {
            return none;
        }
    }

    private static boolean isWhole(Entry entry) {
        return entry != null
                && entry.key() != null
                && entry.firstSlot() > 0
                && entry.exclusions() != null
                && entry.classes() != null
                && entry.types() != null
                && entry.inputs() != null
                && entry.versions() != null;
    }

    void write(Path cache) throws IOException {
        Files.writeString(fileIn(cache), GSON.toJson(this));
    }
}
