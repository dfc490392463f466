package dev.barbell.cli.reliability;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Printout;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.ReliabilityOperations;
import dev.barbell.core.host.InputException;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.injection.CampaignRun;
import dev.barbell.core.injection.TrialReplay;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.ReliabilityColumns;
import dev.barbell.core.report.ReliabilityTables;
import dev.barbell.core.report.ReliabilityTables.TrialRow;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.reliability.Importance;
import dev.barbell.model.reliability.Injection;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
public final class InjectCommand extends FormattedCommand {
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
            ResultTable<VariableRow> variables,
            ResultTable<TrialRow> unnoticed,
            @Nullable ResultTable<TrialRow> trials,
            List<String> notes) {}

    private record ReplayJson(Map<String, ?> stored, Map<String, ?> replayed) {}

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
    private final TopOption top = new TopOption();

    @Override
    protected void prepare(ProjectSession session, Terminal terminal) {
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
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        try (ReliabilityOperations operations = session.reliability(host)) {
            if (replay != null) {
                ReliabilityOperations.Replayed replayed = operations.replay(
                        replay, port == null ? null : new TrialReplay.Debugger(port, InjectCommand::tellOfDebugging));
                ResultTable<TrialRow> both = trials(List.of(replayed.stored(), replayed.again()));
                return format().of(
                                terminal -> terminal.line(replayed.sentence()),
                                () -> new ReplayJson(
                                        both.toMaps().get(0), both.toMaps().get(1)),
                                both::writeCsv,
                                List.of());
            }
            ReliabilityOperations.Injected done = operations.inject(campaign.request());
            return printout(
                    done.summary(),
                    new ReliabilityTables(
                            done.reliability(),
                            done.path(),
                            done.summary().campaign(),
                            done.reliability().model(),
                            new Importance.Exponents(impactExponent, rateExponent)));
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

    private Printout printout(CampaignRun.Summary summary, ReliabilityTables tables) throws IOException {
        ResultTable<VariableRow> measured = new ResultTable<>(
                tables.variables().stream()
                        .filter(row -> row.measured() != null)
                        .toList(),
                ReliabilityColumns.VARIABLES);
        List<String> notes = Stream.concat(summary.notes().stream(), tables.reliability().analysis().notes().stream())
                .toList();
        Printout text = terminal -> {
            top.print(measured, ROWS, terminal);
            printTrials(tables, terminal);
            terminal.line(tables.pathSentence() + " " + summary.sentence());
            terminal.line(tables.campaignSentence());
        };
        ResultTable<VariableRow> first = measured.first(top.or(Integer.MAX_VALUE));
        ResultTable<TrialRow> listed = list ? trials(top.of(tables.trials())) : null;
        return format().of(
                        text,
                        () -> new Json(
                                tables.path().root().key(),
                                summary.campaign().terms().seed(),
                                summary.made(),
                                summary.kept(),
                                summary.left(),
                                summary.time().toMillis() / 1e3,
                                first,
                                trials(top.of(tables.unnoticed())),
                                listed,
                                notes),
                        listed == null ? first::writeCsv : listed::writeCsv,
                        notes);
    }

    private void printTrials(ReliabilityTables tables, Terminal terminal) {
        if (list) {
            top.print(trials(tables.trials()), Integer.MAX_VALUE, terminal);
        } else if (!tables.unnoticed().isEmpty()) {
            terminal.line("Where a fault changed the flow and its test still passed. --replay runs one again.");
            // One of each site says where the gaps are.
            Map<String, TrialRow> bySite = new LinkedHashMap<>();
            tables.unnoticed().forEach(trial -> bySite.putIfAbsent(trial.variable() + trial.where(), trial));
            top.print(trials(List.copyOf(bySite.values())), ROWS / 2, terminal);
        }
    }

    private static ResultTable<TrialRow> trials(List<TrialRow> rows) {
        return new ResultTable<>(rows, ReliabilityColumns.TRIALS);
    }
}
