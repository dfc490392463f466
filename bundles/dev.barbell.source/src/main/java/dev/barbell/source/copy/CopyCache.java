package dev.barbell.source.copy;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import dev.barbell.source.copy.CopyIndex.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps compiled copies between runs. A file keeps its slots for as long as it is unchanged, so that an edit to another
 * file does not touch it. The index is absent while the classes change, so a cache that was cut short counts as empty.
 */
public final class CopyCache {

    /** A file whose copy is in the cache. */
    public record Part(String key, int firstSlot, SourceFile file) {
        public String name() {
            return nameOf(file.module(), file.path());
        }

        public int endSlot() {
            return firstSlot + file.counters();
        }
    }

    private final Path folder;

    private final HashCode probes;
    private final CopyIndex stored;
    private final Map<String, Part> unchanged = new HashMap<>();

    private final Set<String> knownVersions = new HashSet<>();
    private final Map<String, SourceFile> described = new HashMap<>();

    /** A file that one of the {@code known} programs describes need not be parsed again. */
    public CopyCache(Path folder, Path probesJar, Collection<Program> known) throws IOException {
        this.folder = folder;

        probes = MoreFiles.asByteSource(probesJar).hash(Hashing.murmur3_128());
        stored = CopyIndex.read(folder);
        for (Program program : known) {
            knownVersions.add(program.version());
            for (SourceFile file : program.files()) {
                String name = nameOf(file.module(), file.path());
                Entry entry = stored.copies().get(name);
                if (entry != null && entry.versions().contains(program.version())) {
                    described.put(name, file);
                }
            }
        }
    }

    static String nameOf(String module, String path) {
        return module + ":" + path;
    }

    /** Keeps a file's copy without a new parse, if neither its text nor its own build's classes have changed. */
    public void keepIfUnchanged(String module, String path, Path source, ClassFiles built) throws IOException {
        String name = nameOf(module, path);
        Entry entry = stored.copies().get(name);
        SourceFile file = described.get(name);
        if (entry != null
                && file != null
                && entry.inputs().equals(inputs(source, built, entry.types()))
                && files(module, entry).allMatch(Files::exists)) {
            unchanged.put(name, new Part(entry.key(), entry.firstSlot(), file));
        }
    }

    /** What a class overrides can change with its supertypes alone, so their heirs are parsed again. */
    public void releaseHeirsOfChanged() {
        Set<String> changed = stored.copies().entrySet().stream()
                .filter(entry -> !unchanged.containsKey(entry.getKey()))
                .flatMap(entry -> entry.getValue().types().stream())
                .collect(Collectors.toSet());
        unchanged
                .values()
                .removeIf(part -> part.file().types().stream()
                        .flatMap(type -> type.supertypes().stream())
                        .anyMatch(supertype -> changed.contains(ShortNames.topLevel(supertype))));
    }

    public boolean keeps(String module, String path) {
        return unchanged.containsKey(nameOf(module, path));
    }

    public Collection<Part> kept() {
        return unchanged.values();
    }

    public String inputs(Path source, ClassFiles built, List<String> types) throws IOException {
        Hasher hasher =
                Hashing.murmur3_128().newHasher().putBytes(probes.asBytes()).putBytes(Files.readAllBytes(source));
        for (Path original : built.of(types).values()) {
            hasher.putBytes(Files.readAllBytes(original));
        }
        return hasher.hash().toString();
    }

    public Path classesOf(String module) {
        return CopyIndex.classesIn(folder, module);
    }

    /** Gives every copy its slots, drops all classes that are out of date, and returns the copies to compile. */
    public List<InstrumentedCopy> open(List<InstrumentedCopy> copies) throws IOException {
        Map<String, Entry> index = stored.copies();
        Files.deleteIfExists(CopyIndex.fileIn(folder));
        int needed = copies.stream().mapToInt(copy -> copy.file().counters()).sum();
        if (unchanged.isEmpty()
                && index.values().stream().anyMatch(entry -> entry.firstSlot() > 2L * needed + 10_000)) {
            // Edits have left more gaps than slots.
            index = Map.of();
        }
        List<InstrumentedCopy> outdated = new ArrayList<>();
        Set<Path> kept = new HashSet<>();
        int nextSlot = 1;
        for (Part part : unchanged.values()) {
            files(part.file().module(), Objects.requireNonNull(index.get(part.name())))
                    .forEach(kept::add);
            nextSlot = Math.max(nextSlot, part.endSlot());
        }
        for (InstrumentedCopy copy : copies) {
            Entry entry = index.get(copy.name());
            if (entry != null
                    && entry.key().equals(copy.key())
                    && files(copy.module(), entry).allMatch(Files::exists)) {
                copy.placeAt(entry.firstSlot());
                copy.compiledTo(entry.classes());
                entry.exclusions().forEach(copy.file()::exclude);
                files(copy.module(), entry).forEach(kept::add);
                nextSlot = Math.max(nextSlot, copy.endSlot());
            } else {
                outdated.add(copy);
            }
        }
        for (InstrumentedCopy copy : outdated) {
            copy.placeAt(nextSlot);
            nextSlot = copy.endSlot();
        }
        deleteAllBut(kept);
        return outdated;
    }

    private Stream<Path> files(String module, Entry entry) {
        Path classes = classesOf(module);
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

    public void close(List<InstrumentedCopy> copies, String version) throws IOException {
        Map<String, Entry> entries = new HashMap<>(stored.copies());
        entries.keySet().retainAll(unchanged.keySet());
        entries.replaceAll((name, entry) -> entry.alsoIn(version, knownVersions));
        for (InstrumentedCopy copy : copies) {
            // A file that failed whole is tried again, since the cause may lie outside it.
            if (copy.file().hasProbes() || copy.file().exclusions().isEmpty()) {
                entries.put(
                        copy.name(),
                        new Entry(
                                copy.key(),
                                copy.firstSlot(),
                                copy.file().exclusions(),
                                copy.classes(),
                                copy.file().topLevelTypes(),
                                copy.inputs(),
                                List.of(version)));
            }
        }
        new CopyIndex(entries).write(folder);
    }
}
