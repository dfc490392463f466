package dev.barbell.cli.mutation;

import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.TreeMultiset;
import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.change.GitRevision;
import dev.barbell.core.change.Revision;
import dev.barbell.core.host.InputException;
import dev.barbell.core.mutation.MutationRequest;
import dev.barbell.core.mutation.MutationRun;
import dev.barbell.core.mutation.PitImport;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.MutantColumns;
import dev.barbell.core.report.MutantTables;
import dev.barbell.core.report.MutantTables.Row;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.mutation.Mutant;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "mutate",
        description = "Run PIT with the full matrix of tests against mutants. Results on unchanged code are kept.")
public final class MutateCommand extends FormattedCommand {
    private static final int ROWS = 20;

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
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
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
        MutantTables tables = new MutantTables(session.analysis(host), request::holds);
        List<String> notes = Stream.of(
                        summary.notes(), tables.notes(), tables.analysis().notes())
                .flatMap(List::stream)
                .toList();
        Printout text = terminal -> {
            top.print(new ResultTable<>(tables.survivors(), MutantColumns.SURVIVORS), ROWS, terminal);
            top.print(soleKillers(tables), ROWS / 2, terminal);
            terminal.line(summary.sentence() + " " + tables.sentence());
        };
        return format().of(
                        text,
                        () -> new Json(
                                tables.count(Mutant.Status.KILLED),
                                tables.count(Mutant.Status.SURVIVED),
                                tables.count(Mutant.Status.UNCOVERED),
                                tables.count(Mutant.Status.UNKNOWN),
                                summary.mutated(),
                                summary.kept(),
                                top.of(tables.survivors()),
                                top.of(tables.soleKills()),
                                top.of(tables.mutants()).stream()
                                        .map(tables::row)
                                        .toList(),
                                notes),
                        tables::writeMatrix,
                        notes);
    }

    private static ResultTable<Multiset.Entry<String>> soleKillers(MutantTables tables) {
        Multiset<String> tests = TreeMultiset.create(
                Lists.transform(tables.soleKills(), row -> row.killedBy().get(0)));
        return new ResultTable<>(
                Multisets.copyHighestCountFirst(tests).entrySet().asList(),
                List.of(
                        Column.count("Mutants", "", Multiset.Entry::getCount),
                        Column.name("That only this test kills", "", 70, Multiset.Entry::getElement)));
    }
}
