package dev.barbell.cli;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.Lookup;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.model.events.CallOrders;
import dev.barbell.model.events.EventWeights;
import dev.barbell.model.events.TestWeight;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.program.Names;
import dev.barbell.model.text.Figures;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "events",
        description = "Show the orders of calls that no test makes, or one test's events and its weight in mfwa.")
final class EventsCommand extends ProjectCommand<TestOrder> {
    private static final int CLASSES = 15;
    private static final int MISSING_IN_EACH = 3;
    private static final int MISSING_IN_ONE = 100;

    /** A factor's part in a test's weight. */
    record Share(String factor, double value, double scaled, double share) {
        static List<Share> allOf(TestWeight test) {
            return test.parts().stream()
                    .map(part -> new Share(part.factor().label(), part.value(), part.scaled(), test.shareOf(part)))
                    .toList();
        }
    }

    private record OfTest(
            String id, double weight, List<Share> factors, List<EventWeights.Step> events, List<String> notes) {}

    private record OfClasses(List<CallOrders> classes, List<String> notes) {}

    @Option(names = "--test", paramLabel = "ID", description = "This test's factors, and its events with their states.")
    private @Nullable String testId;

    @Option(names = "--scope", paramLabel = "X", description = "Only this package and those below it, or this class.")
    private String scope = "";

    @Option(names = "--triples", description = "List missing triples of calls, in place of pairs.")
    private boolean triples;

    @Mixin
    private final FormatOption output = new FormatOption();

    @Mixin
    private final TopOption top = new TopOption();

    private String testKey = "";
    private List<String> notes = List.of();
    private Map<String, Double> risks = Map.of();
    private String testName = "";

    @Override
    TestOrder compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        if (testId != null && (triples || !scope.isEmpty())) {
            throw new InputException(
                    "--scope and --triples are for classes. Leave out them or --test. 'tuples = 3' in barbell.conf weighs tests by triples.");
        }
        RecordingAnalysis analysis = session.tests(host).analysis(Strategy.MFWA);
        notes = analysis.notes();
        risks = analysis.riskByClass();
        if (testId != null) {
            testKey = new Lookup(analysis.recording()).test(testId).test().key();
            testName = analysis.recording().ids().ofKey(testKey);
        }
        return analysis.order(OrderRequest.of(Strategy.MFWA));
    }

    @Override
    int print(TestOrder order, Terminal terminal) throws IOException {
        EventWeights weights = order.weights().orElseThrow();
        if (testId == null) {
            int most = top.or(scope.isEmpty() ? MISSING_IN_EACH : MISSING_IN_ONE);
            List<CallOrders> classes =
                    CallOrders.of(weights, triples ? 3 : 2, risks, name -> Names.isWithin(name, scope), most);
            printClasses(classes, notes, terminal);
        } else {
            TestWeight test = weights.of(testKey);
            printTest(
                    new OfTest(
                            testName, test.weight(), Share.allOf(test), top.of(weights.stepsOf(test)), order.notes()),
                    terminal);
        }
        return Main.DONE;
    }

    private void printClasses(List<CallOrders> classes, List<String> notes, Terminal terminal) throws IOException {
        switch (output.format()) {
            case TEXT -> {
                classes.stream().limit(CLASSES).forEach(each -> printClass(each, terminal));
                terminal.line(
                        classes.isEmpty()
                                ? "No recorded test calls a method there. Check the name, or record again."
                                : "The tests call " + Figures.count(classes.size(), "class")
                                        + (classes.size() > CLASSES
                                                ? ". --scope shows others, and more of each."
                                                : "."));
                terminal.notes(notes);
            }
            case JSON -> terminal.json(new OfClasses(classes, notes));
            case CSV ->
                terminal.csv(
                        List.of("class", "risk", "calls", "field"),
                        classes.stream()
                                .flatMap(each -> each.missing().stream()
                                        .map(missing -> List.<Object>of(
                                                each.className(),
                                                each.risk(),
                                                String.join(" ", missing.calls()),
                                                missing.field())))
                                .toList(),
                        notes);
        }
    }

    private void printClass(CallOrders orders, Terminal terminal) {
        terminal.line(String.format(
                Locale.ROOT,
                "%s: %,d of %,d %s of %s (%s)",
                terminal.name(orders.className()),
                orders.made(),
                orders.possible(),
                triples ? "triples" : "pairs",
                Figures.count(orders.methods(), "method"),
                Figures.percent((double) orders.made() / orders.possible())));
        orders.missing()
                .forEach(missing -> terminal.line("  " + missing.inWords()
                        + (missing.field().isEmpty() ? "" : ", which writes " + missing.field())));
        terminal.line("");
    }

    private void printTest(OfTest test, Terminal terminal) throws IOException {
        switch (output.format()) {
            case TEXT -> {
                Table events = new Table()
                        .right("Invocation")
                        .left("Event")
                        .right("State")
                        .left("");
                top.section(
                        terminal,
                        events,
                        test.events(),
                        MISSING_IN_ONE,
                        step -> events.add(
                                "" + step.invocation(),
                                step.event(),
                                step.state() == 0 ? "" : "" + step.state(),
                                step.remark()));
                Table factors = new Table()
                        .right("Value")
                        .right("Scaled")
                        .right("Share")
                        .left("Factor");
                test.factors()
                        .forEach(each -> factors.add(
                                Figures.plain(each.value()),
                                Figures.plain(each.scaled()),
                                Figures.percent(each.share()),
                                each.factor()));
                factors.printTo(terminal);
                terminal.line("");
                terminal.line(terminal.name(test.id()) + " weighs " + Figures.plain(test.weight()) + " of 10.");
                terminal.notes(test.notes());
            }
            case JSON -> terminal.json(test);
            case CSV ->
                terminal.csv(
                        List.of("invocation", "event", "state", "repeated", "shared"),
                        test.events().stream()
                                .map(step -> List.<Object>of(
                                        step.invocation(), step.event(), step.state(), step.repeated(), step.shared()))
                                .toList(),
                        test.notes());
        }
    }
}
