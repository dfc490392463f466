package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.cli.project.GitRevision;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.change.Revision;
import dev.barbell.core.host.InputException;
import dev.barbell.core.mutation.MutationRequest;
import dev.barbell.core.mutation.MutationRun;
import dev.barbell.core.mutation.PitImport;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.MutantTables;
import dev.barbell.core.report.MutantTables.Row;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "mutate",
        description = "Run PIT with the full matrix of tests against mutants. Results on unchanged code are kept.")
final class MutateCommand extends ProjectCommand<MutateCommand.Done> {
    private static final int ROWS = 20;

    record Done(MutationRun.Summary summary, MutantTables tables) {}

    private record Json(
            long killed,
            long survived,
            long uncovered,
            long unknown,
            int filesMutated,
            int filesKept,
            List<Row> survivors,
            List<Row> soleKills,
            List<Row> mutants,
            List<String> notes) {}

    @Option(names = "--scope", paramLabel = "X", description = "Only this package and those below it, or this class.")
    private String scope = "";

    @Option(
            names = "--changed",
            description = "Only the files that have changed since the recording or their last mutation.")
    private boolean changed;

    @Option(
            names = "--since",
            paramLabel = "REVISION",
            description = "Only those, and the files that differ from this Git revision.")
    private @Nullable String since;

    @Option(names = "--again", description = "Mutate files whose results still hold, too.")
    private boolean again;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = TopOption.Positive.class,
            description = "How many JVMs try mutants at once (default: 1).")
    private int threads = 1;

    @Option(
            names = "--import",
            paramLabel = "FILE",
            description = "Take the results from PIT's mutations.xml, and run nothing.")
    private @Nullable Path report;

    @Mixin
    private final FormatOption output = new FormatOption();

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    Done compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        if (report != null && (changed || again || since != null)) {
            throw new InputException("--import runs nothing. Leave out it, or --changed, --since and --again.");
        }
        Revision revision = since == null
                ? null
                : GitRevision.find(session.root(), since)
                        .orElseThrow(() -> new InputException(
                                "Git has no revision '" + since + "' here. In a shallow clone, fetch it first."));
        MutationRequest request = new MutationRequest(scope, changed || since != null, revision, again, threads);
        MutationRun.Summary summary = report == null
                ? session.mutation(host).mutate(request)
                : session.importMutants(
                        PitImport.of(report), session.analysis(host).recording());
        return new Done(summary, new MutantTables(session.analysis(host), request::holds));
    }

    @Override
    int print(Done done, Terminal terminal) throws IOException {
        MutantTables tables = done.tables();
        List<String> notes = Stream.of(
                        done.summary().notes(),
                        tables.notes(),
                        tables.analysis().notes())
                .flatMap(List::stream)
                .toList();
        switch (output.format()) {
            case TEXT -> {
                printTables(tables, terminal);
                terminal.line(done.summary().sentence() + " " + tables.sentence());
                terminal.notes(notes);
            }
            case JSON ->
                terminal.json(new Json(
                        tables.count(Mutant.Status.KILLED),
                        tables.count(Mutant.Status.SURVIVED),
                        tables.count(Mutant.Status.UNCOVERED),
                        tables.count(Mutant.Status.UNKNOWN),
                        done.summary().mutated(),
                        done.summary().kept(),
                        top.of(tables.survivors()),
                        top.of(tables.soleKills()),
                        top.of(tables.mutants()).stream().map(tables::row).toList(),
                        notes));
            case CSV -> {
                tables.writeMatrix(terminal.out());
                notes.forEach(terminal::message);
            }
        }
        return Main.DONE;
    }

    private void printTables(MutantTables tables, Terminal terminal) {
        Table survivors =
                new Table().right("Risk").right("Run by").left("Survivor").left("Change");
        top.section(
                terminal,
                survivors,
                tables.survivors(),
                ROWS,
                row -> survivors.add(
                        Figures.risk(row.risk()), Integer.toString(row.coveredBy()), row.where(), row.description()));
        Table sole = new Table().right("Mutants").left("That only this test kills");
        List<Map.Entry<String, Long>> byTest = tables.soleKills().stream()
                .collect(Collectors.groupingBy(row -> row.killedBy().get(0), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
        top.section(
                terminal,
                sole,
                byTest,
                ROWS / 2,
                test -> sole.add(test.getValue().toString(), terminal.name(test.getKey())));
    }
}
