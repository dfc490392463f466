package dev.barbell.source.copy;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.barbell.source.parse.Exclusion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Keeps compiled copies between runs. A file keeps its slots for as long as it is unchanged, so that an edit to another
 * file does not touch it. The index is absent while the classes change, so a cache that was cut short counts as empty.
 */
public final class CopyCache {
    private record Entry(String key, int firstSlot, List<Exclusion> exclusions, List<String> classes) {}

    private record Index(Map<String, Entry> copies) {}

    private static final Gson GSON = new Gson();

    private final Path folder;
    private final Path indexFile;

    public CopyCache(Path folder) {
        this.folder = folder;
        indexFile = folder.resolve("index.json");
    }

    public Path classesOf(String module) {
        return folder.resolve(Hashing.sha256()
                .hashString(module, StandardCharsets.UTF_8)
                .toString()
                .substring(0, 12));
    }

    /** Gives every copy its slots, drops all classes that are out of date, and returns the copies to compile. */
    public List<Copy> open(List<Copy> copies) throws IOException {
        Map<String, Entry> index = readIndex();
        Files.deleteIfExists(indexFile);
        int needed = copies.stream().mapToInt(copy -> copy.file().counters()).sum();
        if (index.values().stream().anyMatch(entry -> entry.firstSlot() > 2L * needed + 10_000)) {
            // Edits have left more gaps than slots.
            index = Map.of();
        }
        List<Copy> outdated = new ArrayList<>();
        Set<Path> kept = new HashSet<>();
        int nextSlot = 1;
        for (Copy copy : copies) {
            Entry entry = index.get(copy.name());
            if (entry != null
                    && entry.key().equals(copy.key())
                    && files(copy, entry).allMatch(Files::exists)) {
                copy.placeAt(entry.firstSlot());
                copy.compiledTo(entry.classes());
                entry.exclusions().forEach(copy.file()::exclude);
                files(copy, entry).forEach(kept::add);
                nextSlot = Math.max(nextSlot, copy.endSlot());
            } else {
                outdated.add(copy);
            }
        }
        for (Copy copy : outdated) {
            copy.placeAt(nextSlot);
            nextSlot = copy.endSlot();
        }
        deleteAllBut(kept);
        return outdated;
    }

    private Stream<Path> files(Copy copy, Entry entry) {
        Path classes = classesOf(copy.module());
        return entry.classes().stream().map(name -> ClassFiles.pathOf(classes, name));
    }

    private void deleteAllBut(Set<Path> kept) throws IOException {
        if (kept.isEmpty() && Files.exists(folder)) {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        try (Stream<Path> paths = Files.walk(Files.createDirectories(folder))) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                if (!kept.contains(file)) {
                    Files.delete(file);
                }
            }
        }
    }

    private Map<String, Entry> readIndex() throws IOException {
        if (!Files.exists(indexFile)) {
            return Map.of();
        }
        try {
            Index index = GSON.fromJson(new String(Files.readAllBytes(indexFile), StandardCharsets.UTF_8), Index.class);
            boolean whole = index != null
                    && index.copies() != null
                    && index.copies().values().stream().allMatch(CopyCache::isWhole);
            return whole ? index.copies() : Map.of();
        } catch (JsonParseException e) {
            return Map.of();
        }
    }

    private static boolean isWhole(Entry entry) {
        return entry != null
                && entry.key() != null
                && entry.firstSlot() > 0
                && entry.exclusions() != null
                && entry.classes() != null;
    }

    public void close(List<Copy> copies) throws IOException {
        Map<String, Entry> entries = new HashMap<>();
        for (Copy copy : copies) {
            // A file that failed whole is tried again, since the cause may lie outside it.
            if (copy.file().hasProbes()) {
                entries.put(
                        copy.name(),
                        new Entry(copy.key(), copy.firstSlot(), copy.file().exclusions(), copy.classes()));
            }
        }
        Files.writeString(indexFile, GSON.toJson(new Index(entries)));
    }
}
