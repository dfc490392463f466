package dev.barbell.cli.ranking;

import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Printout;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.NameLookup;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.EventColumns;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.events.CallOrders;
import dev.barbell.model.events.EventWeights;
import dev.barbell.model.events.TestWeight;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "events",
        description = "Show the orders of calls that no test makes, or one test's events and its weight in mfwa.")
public final class EventsCommand extends FormattedCommand {
    private static final int CLASSES = 15;
    private static final int MISSING_IN_EACH = 3;
    private static final int MISSING_IN_ONE = 100;

    private record OfTest(
            String id,
            double weight,
            ResultTable<EventColumns.FactorShare> factors,
            ResultTable<EventWeights.Step> events,
            List<String> notes) {}

    private record OfClasses(List<CallOrders> classes, List<String> notes) {}

    @Option(names = "--test", paramLabel = "ID", description = "This test's factors, and its events with their states.")
    private @Nullable String testId;

    @Option(names = "--scope", paramLabel = "X", description = "Only this package and those below it, or this class.")
    private String scope = "";

    @Option(names = "--triples", description = "List missing triples of calls, in place of pairs.")
    private boolean triples;

    @Mixin
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        if (testId != null && (triples || !scope.isEmpty())) {
            throw new InputException(
                    "--scope and --triples are for classes. Leave out them or --test. 'tuples = 3' in barbell.conf weighs tests by triples.");
        }
        RecordingAnalysis analysis = session.tests(host).analysis(Strategy.MFWA);
        return testId == null
                ? ofClasses(analysis)
                : ofTest(
                        analysis,
                        new NameLookup(analysis.recording()).test(testId).test());
    }

    private Printout ofClasses(RecordingAnalysis analysis) throws IOException {
        int most = top.or(scope.isEmpty() ? MISSING_IN_EACH : MISSING_IN_ONE);
        List<CallOrders> classes = CallOrders.of(
                analysis.orderingInputs().eventWeights(),
                triples ? 3 : 2,
                analysis.riskByClass(),
                name -> ShortNames.isWithin(name, scope),
                most);
        List<String> notes = analysis.notes();
        Printout text = terminal -> {
            classes.stream().limit(CLASSES).forEach(each -> printClass(each, terminal));
            terminal.line(
                    classes.isEmpty()
                            ? "No recorded test calls a method there. Check the name, or record again."
                            : "The tests call " + NumberFormats.count(classes.size(), "class")
                                    + (classes.size() > CLASSES ? ". --scope shows others, and more of each." : "."));
        };
        return format().of(
                        text,
                        () -> new OfClasses(classes, notes),
                        new ResultTable<>(EventColumns.MissingOrder.in(classes), EventColumns.MISSING)::writeCsv,
                        notes);
    }

    private void printClass(CallOrders orders, Terminal terminal) {
        terminal.line(String.format(
                Locale.ROOT,
                "%s: %,d of %,d %s of %s (%s)",
                terminal.name(orders.className()),
                orders.made(),
                orders.possible(),
                triples ? "triples" : "pairs",
                NumberFormats.count(orders.methods(), "method"),
                NumberFormats.percent((double) orders.made() / orders.possible())));
        orders.missing()
                .forEach(missing -> terminal.line("  " + missing.inWords()
                        + (missing.field().isEmpty() ? "" : ", which writes " + missing.field())));
        terminal.line("");
    }

    private Printout ofTest(RecordingAnalysis analysis, TestMethod method) throws IOException {
        TestOrder order = analysis.order(OrderRequest.of(Strategy.MFWA));
        EventWeights weights = order.weights().orElseThrow();
        TestWeight test = weights.of(method.key());
        OfTest json = new OfTest(
                analysis.recording().ids().of(method),
                test.weight(),
                EventColumns.FactorShare.of(test),
                new ResultTable<>(top.of(weights.stepsOf(test)), EventColumns.EVENTS),
                order.notes());
        Printout text = terminal -> {
            top.print(json.events(), MISSING_IN_ONE, terminal);
            terminal.table(json.factors());
            terminal.line(terminal.name(json.id()) + " weighs " + NumberFormats.plain(json.weight()) + " of 10.");
        };
        return format().of(text, () -> json, json.events()::writeCsv, json.notes());
    }
}
