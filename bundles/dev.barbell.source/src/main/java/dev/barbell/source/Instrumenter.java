package dev.barbell.source;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import dev.barbell.source.compiler.SourceSet;
import dev.barbell.source.copy.ClassFiles;
import dev.barbell.source.copy.CopyCache;
import dev.barbell.source.copy.CopyCompilation;
import dev.barbell.source.copy.InstrumentedCopy;
import dev.barbell.source.copy.OtherLanguages;
import dev.barbell.source.parse.ParsedFile;
import dev.barbell.source.parse.SourceParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Parses a project and brings its instrumented copy up to date. Only the files that changed, or whose own build
 * compiled them to other bytes, are rewritten and compiled.
 *
 * @param root the project's folder, to which stored paths are relative
 * @param cache holds the instrumented classes between runs
 * @param scratch an empty folder for the time of one call
 * @param probes the jar that instrumented code calls
 */
public record Instrumenter(Path root, Path cache, Path scratch, Path probes) {
    /** Hears of the work as it goes. It may throw to cancel. */
    public interface Listener {
        void parsed();

        void compiling(String module, int files);
    }

    /** Files that are as one of the {@code known} programs has them are not parsed again. */
    public InstrumentedProgram instrument(List<SourceSet> sets, Collection<Program> known, Listener listener)
            throws IOException, InterruptedException {
        Map<String, ClassFiles> built = new HashMap<>();
        Set<String> projectClasses = new HashSet<>();
        for (SourceSet set : sets) {
            ClassFiles classes = ClassFiles.in(set.classes());
            built.put(set.module(), classes);
            projectClasses.addAll(classes.names());
        }
        CopyCache copies = new CopyCache(cache, probes, known);
        List<InstrumentedCopy> all = new ArrayList<>();
        long start = System.nanoTime();
        keepUnchanged(sets, built, copies);
        for (SourceSet set : sets) {
            all.addAll(parseChanged(
                    set, Objects.requireNonNull(built.get(set.module())), projectClasses, copies, listener));
        }
        ParseTime time = new ParseTime(
                Duration.ofNanos(System.nanoTime() - start),
                Duration.ofNanos(
                        all.stream().mapToLong(copy -> copy.file().pathNanos()).sum()));
        List<InstrumentedCopy> outdated = copies.open(all);
        Map<String, Path> folders = new HashMap<>();
        for (SourceSet set : sets) {
            Path folder = Files.createDirectories(copies.classesOf(set.module()));
            folders.put(set.module(), folder);
            List<InstrumentedCopy> ofModule = outdated.stream()
                    .filter(copy -> copy.module().equals(set.module()))
                    .toList();
            if (!ofModule.isEmpty()) {
                listener.compiling(set.module(), ofModule.size());
                new CopyCompilation(set, probes, newFolder()).compile(ofModule, folder);
            }
        }
        List<String> modules = sets.stream().map(SourceSet::module).toList();
        List<CopyCache.Part> parts = new ArrayList<>(copies.kept());
        all.forEach(copy -> parts.add(copy.toPart()));
        Set<String> javaTypes = parts.stream()
                .flatMap(part -> part.file().types().stream())
                .map(type -> ShortNames.topLevel(type.name()))
                .collect(Collectors.toSet());
        for (SourceSet set : sets) {
            parts.addAll(new OtherLanguages(root, set, Objects.requireNonNull(built.get(set.module())))
                    .probe(javaTypes, endSlotOf(parts), copies.classesOf(set.module())));
        }
        InstrumentedProgram instrumented = assemble(
                parts.stream()
                        .sorted(Comparator.<CopyCache.Part>comparingInt(
                                        part -> modules.indexOf(part.file().module()))
                                .thenComparing(CopyCache.Part::name))
                        .toList(),
                folders,
                time);
        copies.close(all, instrumented.program().version());
        return instrumented;
    }

    private List<InstrumentedCopy> parseChanged(
            SourceSet set, ClassFiles classes, Set<String> projectClasses, CopyCache copies, Listener listener)
            throws IOException {
        List<SourceSet.Input> changed = new ArrayList<>();
        for (SourceSet.Input input : set.files()) {
            if (copies.keeps(set.module(), input.pathIn(root))) {
                listener.parsed();
            } else {
                changed.add(input);
            }
        }
        SourceParser parser = new SourceParser(
                root,
                new SourceSet(set.module(), changed, set.classes(), set.classPath(), set.compiler()),
                classes::read,
                projectClasses);
        List<InstrumentedCopy> parsed = new ArrayList<>();
        for (ParsedFile file : parser.parse(newFolder(), listener::parsed)) {
            // A file with no classes is one that the build leaves out.
            if (file.topLevelTypes().isEmpty()
                    || !classes.of(file.topLevelTypes()).isEmpty()) {
                parsed.add(new InstrumentedCopy(
                        file, set, classes, copies.inputs(root.resolve(file.path()), classes, file.topLevelTypes())));
            }
        }
        return parsed;
    }

    private static int endSlotOf(List<CopyCache.Part> parts) {
        return parts.stream().mapToInt(CopyCache.Part::endSlot).max().orElse(1);
    }

    private Path newFolder() throws IOException {
        return Files.createTempDirectory(scratch, "source");
    }

    private static InstrumentedProgram assemble(
            List<CopyCache.Part> copies, Map<String, Path> folders, ParseTime time) {
        int[] counterOfSlot = new int[endSlotOf(copies)];
        Arrays.fill(counterOfSlot, -1);
        Hasher version = Hashing.sha256().newHasher();
        List<SourceFile> files = new ArrayList<>();
        int counter = 0;
        for (CopyCache.Part copy : copies) {
            version.putString(copy.name() + copy.key(), StandardCharsets.UTF_8);
            files.add(copy.file());
            for (int slot = copy.firstSlot(), end = copy.endSlot(); slot < end; slot++) {
                counterOfSlot[slot] = counter++;
            }
        }
        return new InstrumentedProgram(
                new Program(version.hash().toString().substring(0, 20), files), folders, counterOfSlot, time);
    }

    private void keepUnchanged(List<SourceSet> sets, Map<String, ClassFiles> built, CopyCache copies)
            throws IOException {
        for (SourceSet set : sets) {
            ClassFiles classes = Objects.requireNonNull(built.get(set.module()));
            for (SourceSet.Input input : set.files()) {
                copies.keepIfUnchanged(set.module(), input.pathIn(root), input.file(), classes);
            }
        }
        copies.releaseHeirsOfChanged();
    }
}
