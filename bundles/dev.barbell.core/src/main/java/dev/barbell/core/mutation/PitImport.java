package dev.barbell.core.mutation;

import dev.barbell.core.host.InputException;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.core.store.MutantStore;
import dev.barbell.core.store.Store;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.mutation.MutatedFile;
import dev.barbell.model.mutation.MutatedFile.MutatedClass;
import dev.barbell.model.mutation.MutationTargets;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.text.NumberFormats;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;

/** Takes over the results of a PIT run of the user's own. */
public record PitImport(Path report) {
    /** Refuses what is no report, before any long work is done. */
    public static PitImport of(Path report) throws IOException {
        if (!Files.isRegularFile(report)) {
            throw new InputException(
                    report + " is not a file. Name PIT's mutations.xml, which is usually in target/pit-reports.");
        }
        readerOf(report).checkSize(report);
        return new PitImport(report);
    }

    private static BoundedReader readerOf(Path report) {
        return new BoundedReader(
                report.toString(), 1024, "Have PIT mutate a package at a time, and import each report.");
    }

    /** The report replaces the results of the files that it has. The caller holds the store's lock. */
    public MutationRun.Summary into(Store project, Recording recording) throws IOException {
        MutationTargets targets = new MutationTargets(recording);
        Map<String, MutatedFile> imported = new TreeMap<>();
        Set<String> strangers = new TreeSet<>();
        for (List<Mutant> mutants : read(report, recording)) {
            String className = mutants.get(0).className();
            targets.fileOf(className)
                    .ifPresentOrElse(
                            file -> imported.put(
                                    file.path(),
                                    imported.getOrDefault(
                                                    file.path(),
                                                    new MutatedFile(
                                                            file.path(), targets.inputsOf(file), true, List.of()))
                                            .with(new MutatedClass(new SuiteId(""), className, mutants))),
                            () -> strangers.add(className));
        }
        if (imported.values().stream()
                .flatMap(file -> file.classes().stream())
                .flatMap(type -> type.mutants().stream())
                .noneMatch(Mutant::isCovered)) {
            throw new InputException(
                    report
                            + " has no mutant of this project that one of its tests covers. Check that it is this project's, and that PIT found the tests.");
        }
        MutantStore store = new MutantStore(project);
        List<MutatedFile> kept = store.read().stream()
                .filter(file -> !imported.containsKey(file.path()))
                .toList();
        store.write(Stream.concat(kept.stream(), imported.values().stream()).toList());
        List<String> notes = new ArrayList<>(List.of("Barbell takes the report to be of the recorded code."));
        if (!strangers.isEmpty()) {
            notes.add(
                    "Left out " + NumberFormats.count(strangers.size(), "class") + " that the recording lacks, such as "
                            + strangers.iterator().next() + ".");
        }
        return new MutationRun.Summary(imported.size(), kept.size(), notes);
    }

    private static List<List<Mutant>> read(Path report, Recording recording) throws IOException {
        PitNames names =
                new PitNames(recording.tests().stream().map(RecordedTest::test).toList());
        try {
            return readerOf(report).read(report, in -> {
                List<List<Mutant>> classes = new ArrayList<>();
                PitReport.read(new BufferedInputStream(in), names, classes::add);
                return classes;
            });
        } catch (PitReport.NoMatrixException e) {
            throw new InputException(
                    report
                            + " has only the first test that kills each mutant. Run PIT again with -DfullMutationMatrix=true -DoutputFormats=XML, or use 'barbell mutate'.",
                    e);
        } catch (XMLStreamException e) {
            throw new InputException(
                    report + " is not a whole mutations.xml from PIT ("
                            + String.valueOf(e.getMessage())
                                    .replaceAll("\\s+", " ")
                                    .replaceFirst("\\.$", "") + "). Run PIT again with -DoutputFormats=XML.",
                    e);
        }
    }
}
