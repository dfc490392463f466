package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.VerdictSummary;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.program.Names;
import dev.barbell.model.text.Figures;
import dev.barbell.model.verdicts.Grade;
import dev.barbell.model.verdicts.TestVerdict;
import dev.barbell.model.verdicts.Verdict;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "redundant", description = "Show the tests that add nothing to another, and the time that they cost.")
final class RedundantCommand extends ProjectCommand<RecordingAnalysis> {
    private record Json(
            int testMethods,
            int redundant,
            double seconds,
            double redundantSeconds,
            double judgingSeconds,
            List<Row> tests,
            List<Invocation> invocations,
            List<String> notes) {}

    private record Row(
            String id,
            String verdict,
            String keptBy,
            @Nullable String samePathAs,
            boolean sameCode,
            String mutation,
            double seconds,
            String reason) {
        Row(TestVerdict verdict) {
            this(
                    verdict.id(),
                    verdict.grade().label(),
                    verdict.weakest().keeper().testId(),
                    repeated(verdict),
                    verdict.weakest().isCopy(),
                    verdict.mutation().label(),
                    verdict.test().result().seconds(),
                    verdict.sentence(Names::withoutPackages));
        }

        private static @Nullable String repeated(TestVerdict verdict) {
            Verdict.Case first = verdict.weakest().repeats();
            return first == null || verdict.invocations().size() > 1 ? null : first.name();
        }
    }

    private record Invocation(String id, String name, String verdict, String keptBy) {
        Invocation(Verdict verdict) {
            this(
                    verdict.subject().name(),
                    verdict.subject().invocation().name(),
                    verdict.grade().label(),
                    verdict.keeper().name());
        }
    }

    @Option(names = "--invocations", description = "List the invocations of parameterized tests, in place of methods.")
    private boolean byInvocation;

    @Mixin
    private final FormatOption output = new FormatOption();

    @Mixin
    private final TopOption top = new TopOption();

    private double judgingSeconds;

    @Override
    RecordingAnalysis compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        RecordingAnalysis analysis = session.analysis(host);
        host.progress().stage("Judging the tests", Progress.UNKNOWN);
        long start = System.nanoTime();
        analysis.verdicts();
        judgingSeconds = (System.nanoTime() - start) / 1e9;
        return analysis;
    }

    @Override
    int print(RecordingAnalysis analysis, Terminal terminal) throws IOException {
        VerdictSummary summary = new VerdictSummary(analysis);
        List<Row> rows = top.of(summary.verdicts().tests().stream()
                .sorted(Comparator.comparing(TestVerdict::grade))
                .map(Row::new)
                .toList());
        List<Invocation> invocations = top.of(Stream.concat(
                        summary.verdicts().tests().stream().flatMap(test -> test.invocations().stream()),
                        summary.verdicts().partly().stream())
                .filter(verdict -> verdict.subject().isOneOfMany())
                .map(Invocation::new)
                .toList());
        List<String> notes = Stream.concat(analysis.notes().stream(), summary.notes().stream())
                .toList();
        switch (output.format()) {
            case TEXT -> {
                (byInvocation ? invocationTable(invocations, terminal) : table(rows, terminal)).printTo(terminal);
                terminal.line("");
                terminal.line(summary.sentence());
                terminal.line(
                        "Equal coverage is not equal value: unless the code is the same, inputs and assertions differ.");
                terminal.notes(notes);
            }
            case JSON ->
                terminal.json(new Json(
                        analysis.recording().tests().size(),
                        summary.graded(Grade.REDUNDANT).size(),
                        summary.allSeconds(),
                        summary.redundantSeconds(),
                        judgingSeconds,
                        rows,
                        invocations,
                        notes));
            case CSV -> printCsv(rows, invocations, notes, terminal);
        }
        return Main.DONE;
    }

    private static Table table(List<Row> rows, Terminal terminal) {
        Table table = new Table().left("Verdict").right("Time").left("Test").left("Keep");
        rows.forEach(row -> table.add(
                row.verdict(),
                Figures.duration(row.seconds()),
                terminal.name(row.id()),
                terminal.name(row.keptBy())
                        + (row.sameCode() ? ", which has the same code" : "")
                        + (row.mutation().equals(KillMatrix.Check.UNCHECKED.label())
                                ? ""
                                : "; mutation: " + row.mutation().replace('-', ' '))
                        + (row.samePathAs() == null || row.samePathAs().equals(row.keptBy())
                                ? ""
                                : "; same path as " + terminal.name(row.samePathAs()))));
        return table;
    }

    private static Table invocationTable(List<Invocation> rows, Terminal terminal) {
        Table table =
                new Table().left("Verdict").left("Invocation").left("Keep").left("Name");
        rows.forEach(row -> table.add(row.verdict(), terminal.name(row.id()), terminal.name(row.keptBy()), row.name()));
        return table;
    }

    private void printCsv(List<Row> rows, List<Invocation> invocations, List<String> notes, Terminal terminal)
            throws IOException {
        if (byInvocation) {
            terminal.csv(
                    List.of("id", "name", "verdict", "keptBy"),
                    invocations.stream()
                            .map(row -> List.<Object>of(row.id(), row.name(), row.verdict(), row.keptBy()))
                            .toList(),
                    notes);
        } else {
            terminal.csv(
                    List.of("id", "verdict", "keptBy", "samePathAs", "sameCode", "seconds", "mutation"),
                    rows.stream()
                            .map(row -> List.<Object>of(
                                    row.id(),
                                    row.verdict(),
                                    row.keptBy(),
                                    Objects.toString(row.samePathAs(), ""),
                                    row.sameCode(),
                                    row.seconds(),
                                    row.mutation()))
                            .toList(),
                    notes);
        }
    }
}
