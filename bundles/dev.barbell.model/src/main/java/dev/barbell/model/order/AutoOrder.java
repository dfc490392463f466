package dev.barbell.model.order;

import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.change.TestImpact;
import dev.barbell.model.change.TestImpact.Lead;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * First the tests that may show a new fault or have failed, by the chance per second that they fail given that those
 * before them passed. Then the others that a change touches, and then the rest, both by risk per second.
 */
final class AutoOrder {

    /** Even the quickest test costs about this much when it is among the first in a JVM. */
    private static final double COLD_SECONDS = 0.02;

    /** What a failure in the last run is worth, against an edit of one statement. It halves with each run. */
    private static final double FAILURE = 8;

    /** The riskiest test counts this much more than one without risk. */
    private static final double RISK_BONUS = 0.1;

    private record Entry(TestGroup group, List<Lead> leads, double failure, double scale) {}

    private record Bound(int index, double worth) {}

    private final OrderingInputs inputs;
    private final ChangeImpact impact;

    AutoOrder(OrderingInputs inputs, ChangeImpact impact) {
        this.inputs = inputs;
        this.impact = impact;
    }

    List<ExplainedTest> choices() {
        List<ExplainedTest> order = new ArrayList<>();
        Set<TestKey> placed = new HashSet<>();
        for (TestGroup group : withSetUpShared(suspicious())) {
            placed.add(group.first().groupKey());
            String cause = group.tests().stream()
                    .map(test -> impact.on(test.test()).cause())
                    .filter(words -> !words.isEmpty())
                    .findFirst()
                    .map(words -> words + "; ")
                    .orElse("");
            order.addAll(group.because(cause + group.timeInWords() + group.failureInWords()));
        }
        Set<TestKey> touched = inputs.candidates().stream()
                .map(CandidateTest::test)
                .filter(test -> impact.on(test).outdated())
                .map(TestMethod::groupKey)
                .collect(Collectors.toSet());
        List<TestGroup> rest = inputs.byRiskPerSecond().stream()
                .filter(group -> !placed.contains(group.first().groupKey()))
                .sorted(Comparator.comparing(
                        group -> !touched.contains(group.first().groupKey())))
                .toList();
        RiskPerSecond.explain(inputs, order, rest).forEach(choice -> order.add(withCause(choice)));
        return order;
    }

    private ExplainedTest withCause(ExplainedTest choice) {
        TestImpact testImpact = impact.on(choice.test().test());
        if (testImpact.affected()) {
            return new ExplainedTest(choice.test(), testImpact.cause() + "; " + choice.reason());
        }
        return testImpact.runsChangedFile()
                ? new ExplainedTest(choice.test(), "runs unchanged code of a changed file; " + choice.reason())
                : choice;
    }

    /** A test's worth only falls as others are placed, so only the one with the highest bound is scored again. */
    private List<TestGroup> suspicious() {
        double mostRisk =
                inputs.groups().stream().mapToDouble(TestGroup::risk).max().orElse(0);
        List<Entry> entries = inputs.groups().stream()
                .map(group -> entry(group, mostRisk))
                .filter(entry -> entry.failure() > 0 || !entry.leads().isEmpty())
                .toList();
        double[] tried = new double
                [entries.stream()
                        .flatMap(entry -> entry.leads().stream())
                        .mapToInt(lead -> lead.suspect().number() + 1)
                        .max()
                        .orElse(0)];
        Comparator<Bound> bestFirst =
                Comparator.comparingDouble(Bound::worth).reversed().thenComparingInt(Bound::index);
        Queue<Bound> waiting = new PriorityQueue<>(bestFirst);
        IntStream.range(0, entries.size())
                .forEach(index -> waiting.add(new Bound(index, worth(entries.get(index), tried))));
        List<TestGroup> order = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Bound stale = waiting.remove();
            Entry entry = entries.get(stale.index());
            Bound fresh = new Bound(stale.index(), worth(entry, tried));
            // Far down the list a near tie is not worth scoring every test again.
            double slack = 1 + order.size() / 500.0;
            if (waiting.isEmpty() || fresh.worth() * slack >= waiting.element().worth()) {
                order.add(entry.group());
                entry.leads().forEach(lead -> tried[lead.suspect().number()] += lead.chance());
            } else {
                waiting.add(fresh);
            }
        }
        return order;
    }

    private Entry entry(TestGroup group, double mostRisk) {
        OptionalInt runs = group.runsSinceFailure();
        return new Entry(
                group,
                group.tests().stream()
                        .flatMap(test -> impact.on(test.test()).leads().stream())
                        .toList(),
                runs.isPresent() ? Math.scalb(FAILURE, 1 - runs.getAsInt()) : 0,
                (1 + (mostRisk > 0 ? RISK_BONUS * group.risk() / mostRisk : 0)) / (group.seconds() + COLD_SECONDS));
    }

    /** Each passing test makes its suspects less likely, but never safe: a fault may need a rare input. */
    private static double worth(Entry entry, double[] tried) {
        double chance = entry.failure();
        for (Lead lead : entry.leads()) {
            double doubt = 1 + tried[lead.suspect().number()];
            chance += lead.suspect().weight() * lead.chance() / (doubt * doubt);
        }
        return chance * entry.scale();
    }

    /** Where a class is costly to set up, its first test brings along those that are quicker than the set-up. */
    static List<TestGroup> withSetUpShared(List<TestGroup> order) {
        Map<Map.Entry<Boolean, TestKey>, List<TestGroup>> together = new LinkedHashMap<>();
        for (TestGroup group : order) {
            boolean shares =
                    group.setUpSeconds() >= TestGroup.COSTLY_SET_UP && group.ownSeconds() < group.setUpSeconds();
            together.computeIfAbsent(
                            Map.entry(
                                    shares,
                                    shares ? group.classKey() : group.first().groupKey()),
                            key -> new ArrayList<>())
                    .add(group);
        }
        return together.values().stream()
                .flatMap(groups -> groups.stream().sorted(TestGroup.AS_DISCOVERED))
                .toList();
    }
}
