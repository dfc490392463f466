package dev.barbell.model.order;

import dev.barbell.model.change.Exposure;
import dev.barbell.model.change.Exposure.Lead;
import dev.barbell.model.change.Impact;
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

    private record Entry(Turn turn, List<Lead> leads, double failure, double scale) {}

    private record Bound(int index, double worth) {}

    private final Lineup lineup;
    private final Impact impact;

    AutoOrder(Lineup lineup, Impact impact) {
        this.lineup = lineup;
        this.impact = impact;
    }

    List<Choice> choices() {
        List<Choice> order = new ArrayList<>();
        Set<TestKey> placed = new HashSet<>();
        for (Turn turn : withSetUpShared(suspicious())) {
            placed.add(turn.first().groupKey());
            String cause = turn.tests().stream()
                    .map(test -> impact.on(test.test()).cause())
                    .filter(words -> !words.isEmpty())
                    .findFirst()
                    .map(words -> words + "; ")
                    .orElse("");
            order.addAll(turn.because(cause + turn.timeInWords() + turn.failureInWords()));
        }
        Set<TestKey> touched = lineup.candidates().stream()
                .map(Candidate::test)
                .filter(test -> impact.on(test).outdated())
                .map(TestMethod::groupKey)
                .collect(Collectors.toSet());
        List<Choice> later = new ArrayList<>();
        for (Choice choice : lineup.byRiskPerSecond()) {
            TestKey turn = choice.test().test().groupKey();
            if (!placed.contains(turn)) {
                (touched.contains(turn) ? order : later).add(withCause(choice));
            }
        }
        order.addAll(later);
        return order;
    }

    private Choice withCause(Choice choice) {
        Exposure exposure = impact.on(choice.test().test());
        if (exposure.affected()) {
            return new Choice(choice.test(), exposure.cause() + "; " + choice.reason());
        }
        return exposure.runsChangedFile()
                ? new Choice(choice.test(), "runs unchanged code of a changed file; " + choice.reason())
                : choice;
    }

    /** A test's worth only falls as others are placed, so only the one with the highest bound is scored again. */
    private List<Turn> suspicious() {
        double mostRisk = lineup.turns().stream().mapToDouble(Turn::risk).max().orElse(0);
        List<Entry> entries = lineup.turns().stream()
                .map(turn -> entry(turn, mostRisk))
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
        List<Turn> order = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Bound stale = waiting.remove();
            Entry entry = entries.get(stale.index());
            Bound fresh = new Bound(stale.index(), worth(entry, tried));
            // Far down the list a near tie is not worth scoring every test again.
            double slack = 1 + order.size() / 500.0;
            if (waiting.isEmpty() || fresh.worth() * slack >= waiting.element().worth()) {
                order.add(entry.turn());
                entry.leads().forEach(lead -> tried[lead.suspect().number()] += lead.chance());
            } else {
                waiting.add(fresh);
            }
        }
        return order;
    }

    private Entry entry(Turn turn, double mostRisk) {
        OptionalInt runs = turn.runsSinceFailure();
        return new Entry(
                turn,
                turn.tests().stream()
                        .flatMap(test -> impact.on(test.test()).leads().stream())
                        .toList(),
                runs.isPresent() ? Math.scalb(FAILURE, 1 - runs.getAsInt()) : 0,
                (1 + (mostRisk > 0 ? RISK_BONUS * turn.risk() / mostRisk : 0)) / (turn.seconds() + COLD_SECONDS));
    }

    /**
     * Each test that passes makes its suspects less likely. They never become safe, as a fault may need a rare input.
     */
    private static double worth(Entry entry, double[] tried) {
        double chance = entry.failure();
        for (Lead lead : entry.leads()) {
            double doubt = 1 + tried[lead.suspect().number()];
            chance += lead.suspect().weight() * lead.chance() / (doubt * doubt);
        }
        return chance * entry.scale();
    }

    /** Where a class is costly to set up, its first test brings along those that are quicker than the set-up. */
    static List<Turn> withSetUpShared(List<Turn> order) {
        Map<Map.Entry<Boolean, TestKey>, List<Turn>> together = new LinkedHashMap<>();
        for (Turn turn : order) {
            boolean shares = turn.setUpSeconds() >= Turn.COSTLY_SET_UP && turn.ownSeconds() < turn.setUpSeconds();
            together.computeIfAbsent(
                            Map.entry(
                                    shares,
                                    shares ? turn.classKey() : turn.first().groupKey()),
                            key -> new ArrayList<>())
                    .add(turn);
        }
        return together.values().stream()
                .flatMap(turns -> turns.stream().sorted(Turn.AS_DISCOVERED))
                .toList();
    }
}
