package dev.barbell.core.report;

import com.google.common.collect.Lists;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.source.compare.CodeQuotes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rows that the command line, the report and the view all show of the mutants of some classes. */
public final class MutantTables {
    /** The names in this record are those of the JSON. Tests go by their ids. */
    public record Row(
            String id,
            String className,
            String method,
            int line,
            String description,
            String change,
            String status,
            double risk,
            int coveredBy,
            List<String> killedBy) {
        public String where() {
            return method + ":" + line;
        }
    }

    private final RecordingAnalysis analysis;
    private final List<Mutant> mutants;
    private final Map<String, Double> risks;
    private final TestIds ids;
    private final MutantChanges changes;

    public MutantTables(RecordingAnalysis analysis, Predicate<String> classes) {
        this.analysis = analysis;
        mutants = analysis.mutants().mutants().stream()
                .filter(mutant -> classes.test(mutant.className()))
                .toList();
        risks = analysis.riskByClass();
        ids = analysis.recording().ids();
        Map<String, String> files = new HashMap<>();
        analysis.recording()
                .program()
                .files()
                .forEach(file -> file.types().forEach(type -> files.put(type.name(), file.path())));
        Function<String, Optional<CodeQuotes>> quotes = analysis.sources().quotes();
        changes = new MutantChanges(
                mutants, className -> Optional.ofNullable(files.get(className)).flatMap(quotes));
    }

    public RecordingAnalysis analysis() {
        return analysis;
    }

    /** By class and line. */
    public List<Mutant> mutants() {
        return mutants;
    }

    public String idOf(TestKey key) {
        return ids.of(key);
    }

    public Row row(Mutant mutant) {
        double risk = risks.getOrDefault(
                mutant.className(), risks.getOrDefault(mutant.className().replaceFirst("\\$\\d.*", ""), 0.0));
        return new Row(
                mutant.id(),
                mutant.className(),
                mutant.methodName(),
                mutant.line(),
                mutant.description(),
                changes.of(mutant),
                mutant.status().label(),
                risk,
                mutant.coveredBy().size(),
                mutant.killedBy().stream().map(this::idOf).sorted().toList());
    }

    public long count(Mutant.Status status) {
        return mutants.stream().filter(mutant -> mutant.status() == status).count();
    }

    /** Those of the riskiest classes first, and there those that most tests run and miss. */
    public List<Row> survivors() {
        return mutants.stream()
                .filter(Mutant::survives)
                .map(this::row)
                .sorted(Comparator.comparingDouble(Row::risk)
                        .thenComparingInt(Row::coveredBy)
                        .reversed())
                .toList();
    }

    /** Those that only one test kills, by that test. */
    public List<Row> soleKills() {
        return mutants.stream()
                .filter(mutant -> mutant.killedBy().size() == 1)
                .map(this::row)
                .sorted(Comparator.comparing(row -> row.killedBy().get(0)))
                .toList();
    }

    public String sentence() {
        if (mutants.isEmpty()) {
            return "There are no mutants with results.";
        }
        return String.format(
                Locale.ROOT,
                "Of %s, %,d killed, %,d survived, %,d not covered and %,d unknown. Only one test kills %,d.",
                NumberFormats.count(mutants.size(), "mutant"),
                count(Mutant.Status.KILLED),
                count(Mutant.Status.SURVIVED),
                count(Mutant.Status.UNCOVERED),
                count(Mutant.Status.UNKNOWN),
                mutants.stream().filter(mutant -> mutant.killedBy().size() == 1).count());
    }

    public List<String> notes() {
        KillMatrix matrix = analysis.mutants();
        List<String> notes = new ArrayList<>();
        if (matrix.outdatedFiles() > 0) {
            notes.add("Left out the results on " + NumberFormats.count(matrix.outdatedFiles(), "file")
                    + " whose code or tests have changed. Mutate the changed code.");
        }
        if (!matrix.mutants().isEmpty() && matrix.filesLeft() > matrix.outdatedFiles()) {
            notes.add("Not mutated yet: " + NumberFormats.count(matrix.filesLeft() - matrix.outdatedFiles(), "file")
                    + " of the project.");
        }
        return notes;
    }

    /** As {@code evaluate} reads it: a row for each test, and a column for each killed mutant. */
    public void writeMatrix(Appendable out) throws IOException {
        List<Mutant> killed =
                mutants.stream().filter(mutant -> !mutant.killedBy().isEmpty()).toList();
        List<Set<TestKey>> killers =
                killed.stream().map(mutant -> Set.copyOf(mutant.killedBy())).toList();
        List<TestKey> tests =
                killers.stream().flatMap(Set::stream).distinct().sorted().toList();
        CsvWriter.write(
                Stream.concat(Stream.of("test"), killed.stream().map(Mutant::id))
                        .toList(),
                Lists.transform(
                        tests,
                        test -> Stream.<Object>concat(
                                        Stream.of(idOf(test)),
                                        killers.stream().map(ofMutant -> ofMutant.contains(test) ? 1 : 0))
                                .toList()),
                out);
    }
}
