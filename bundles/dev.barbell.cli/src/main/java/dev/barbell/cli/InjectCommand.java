package dev.barbell.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.host.InputException;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.injection.CampaignRun;
import dev.barbell.core.injection.Replay;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.Dataset;
import dev.barbell.core.report.ReliabilityDatasets;
import dev.barbell.core.report.ReliabilityTables;
import dev.barbell.core.report.ReliabilityTables.TrialRow;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.model.program.Names;
import dev.barbell.model.reliability.Importance;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "inject",
        description =
                "Corrupt the critical path's variables while tests run, and measure what follows. Stored trials are kept.")
final class InjectCommand extends ProjectCommand<Listing> {
    private static final int ROWS = 20;
    private static final int MOST_EXPONENT = 10;
    private static final int LAST_PORT = 65_535;

    private record Json(
            String method,
            long seed,
            int trialsMade,
            int trialsKept,
            int trialsLeft,
            double seconds,
            JsonArray variables,
            JsonArray unnoticed,
            @Nullable JsonArray trials,
            List<String> notes) {}

    private record ReplayJson(JsonElement stored, JsonElement replayed) {}

    @Mixin
    private final CampaignOptions campaign = new CampaignOptions();

    @Option(
            names = "--yes",
            description = "Accept the risk to files outside the project, which a first campaign asks about.")
    private boolean yes;

    @Option(
            names = "--impact-exponent",
            paramLabel = "M",
            description = "The weight of σ and τ in the importance (default: 1).")
    private double impactExponent = 1;

    @Option(
            names = "--rate-exponent",
            paramLabel = "N",
            description = "The weight of the failure rate in it (default: 1).")
    private double rateExponent = 1;

    @Option(names = "--list", description = "List each trial, with its id.")
    private boolean list;

    @Option(
            names = "--replay",
            paramLabel = "ID",
            description = "Make this stored trial once more, and show its output.")
    private @Nullable String replay;

    @Option(
            names = "--debug",
            paramLabel = "PORT",
            description = "With --replay: wait for a debugger on this port of the loopback interface.")
    private @Nullable Integer port;

    @Mixin
    private final FormatOption output = new FormatOption();

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    void prepare(ProjectSession session, Terminal terminal) {
        if (port != null && (replay == null || port < 1 || port > LAST_PORT)) {
            throw new InputException("--debug needs a trial and a port, as in --replay 1a2b3c4d-7 --debug 5005.");
        } else if (!DoubleStream.of(impactExponent, rateExponent)
                .allMatch(exponent -> exponent >= 0 && exponent <= MOST_EXPONENT)) {
            throw new InputException("An exponent is from 0 to " + MOST_EXPONENT + ". Give one in that range.");
        }
        campaign.request();
        if (replay == null && !yes && !session.hasCampaigns() && !terminal.agreesTo(CampaignRequest.RISK)) {
            throw new InputException(CampaignRequest.RISK + " Add --yes to go on.");
        }
    }

    @Override
    Listing compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        try (ReliabilityOperations operations = session.reliability(host)) {
            if (replay != null) {
                ReliabilityOperations.Replayed replayed = operations.replay(
                        replay, port == null ? null : new Replay.Debugger(port, InjectCommand::tellOfDebugging));
                return terminal -> print(replayed, terminal);
            }
            ReliabilityOperations.Injected done = operations.inject(campaign.request());
            ReliabilityTables tables = new ReliabilityTables(
                    done.reliability(),
                    done.path(),
                    done.summary().campaign(),
                    done.reliability().model(),
                    new Importance.Exponents(impactExponent, rateExponent));
            return terminal -> print(done.summary(), tables, terminal);
        }
    }

    private static void tellOfDebugging(Injection trial) {
        Injection.Site site = trial.site();
        Terminal.ofSystem()
                .message("Attach a debugger to the port below."
                        + (site == null
                                ? ""
                                : " The fault comes at line " + site.line() + " of " + site.className() + ", on visit "
                                        + site.visit() + "."));
    }

    @Override
    int print(Listing listing, Terminal terminal) throws IOException {
        listing.print(terminal);
        return Main.DONE;
    }

    private void print(ReliabilityOperations.Replayed replayed, Terminal terminal) throws IOException {
        Dataset<TrialRow> both = ReliabilityDatasets.trials(List.of(replayed.stored(), replayed.again()));
        switch (output.format()) {
            case TEXT -> terminal.line(replayed.sentence());
            case JSON ->
                terminal.json(new ReplayJson(both.toJson().get(0), both.toJson().get(1)));
            case CSV -> both.writeCsv(terminal.out());
        }
    }

    private void print(CampaignRun.Summary summary, ReliabilityTables tables, Terminal terminal) throws IOException {
        List<VariableRow> measured = tables.variables().stream()
                .filter(row -> row.measured() != null)
                .toList();
        List<String> notes = Stream.concat(summary.notes().stream(), tables.reliability().analysis().notes().stream())
                .toList();
        switch (output.format()) {
            case TEXT -> {
                printTables(measured, tables, terminal);
                terminal.line(tables.pathSentence() + " " + summary.sentence());
                terminal.line(tables.campaignSentence());
                terminal.notes(notes);
            }
            case JSON ->
                terminal.json(new Json(
                        tables.path().root().key(),
                        summary.campaign().terms().seed(),
                        summary.made(),
                        summary.kept(),
                        summary.left(),
                        summary.time().toMillis() / 1e3,
                        ReliabilityDatasets.variables(top.of(measured)).toJson(),
                        ReliabilityDatasets.trials(top.of(tables.unnoticed())).toJson(),
                        list
                                ? ReliabilityDatasets.trials(top.of(tables.trials()))
                                        .toJson()
                                : null,
                        notes));
            case CSV -> {
                (list
                                ? ReliabilityDatasets.trials(top.of(tables.trials()))
                                : ReliabilityDatasets.variables(top.of(measured)))
                        .writeCsv(terminal.out());
                notes.forEach(terminal::message);
            }
        }
    }

    private void printTables(List<VariableRow> measured, ReliabilityTables tables, Terminal terminal) {
        Table variables = new Table()
                .right("Relative importance")
                .right("Failure rate (95%)")
                .right("σ")
                .right("τ")
                .right("Unnoticed")
                .left("Variable");
        top.section(
                terminal,
                variables,
                measured,
                ROWS,
                row -> variables.add(
                        row.say(each -> Figures.tiny(each.relativeImportance())),
                        row.say(Importance::rateInWords),
                        row.say(each -> Integer.toString(each.spatial())),
                        row.say(each -> Figures.plain(each.temporal())),
                        row.say(each -> each.unnoticed() + " of " + each.trials()),
                        row.label()));
        // One of each site says where the gaps are.
        List<TrialRow> rows = list
                ? tables.trials()
                : List.copyOf(tables.unnoticed().stream()
                        .collect(Collectors.toMap(
                                trial -> trial.variable() + trial.where(),
                                trial -> trial,
                                (first, later) -> first,
                                LinkedHashMap::new))
                        .values());
        if (!list && !rows.isEmpty()) {
            terminal.line("Where a fault changed the flow and its test still passed. --replay runs one again.");
        }
        Table trials = new Table()
                .left("Trial")
                .left("Effect")
                .left("Variable")
                .left("At")
                .left("Fault")
                .left("Test");
        top.section(
                terminal,
                trials,
                rows,
                list ? Integer.MAX_VALUE : ROWS / 2,
                trial -> trials.add(
                        trial.id(),
                        trial.effect(),
                        trial.name(),
                        trial.where(),
                        trial.fault(),
                        Names.withoutPackages(trial.test())));
    }
}
