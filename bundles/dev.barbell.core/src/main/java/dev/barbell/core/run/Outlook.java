package dev.barbell.core.run;

import com.google.common.collect.Maps;
import dev.barbell.core.Order;
import dev.barbell.core.Ranker;
import dev.barbell.model.order.Candidate;
import dev.barbell.model.program.Names;
import dev.barbell.model.recording.Recording;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** What a stored recording says of the run to come. */
record Outlook(Ranker ranker, Order order, List<Candidate> tests) {
    /** Its tests are in the order to run, without programs that were run by hand. */
    static Outlook of(Ranker ranker, Order order) {
        Map<String, Candidate> byKey = Maps.uniqueIndex(
                ranker.lineup().candidates(), test -> test.test().key());
        return new Outlook(
                ranker,
                order,
                order.tests().stream()
                        .map(test -> Objects.requireNonNull(byKey.get(test.getKey())))
                        .filter(test -> !test.test().isProgram())
                        .toList());
    }

    Recording recording() {
        return ranker.lineup().recording();
    }

    /** Whether its trace may be out of date, or was cut short. */
    boolean needsRecording(Candidate test) {
        return order.impact().on(test.test()).outdated()
                || !test.recorded().footprint().whole()
                || test.result().history().failedLast();
    }

    /** The selected classes that may have tests which the recording lacks. */
    Predicate<String> mayHaveNewTests() {
        Recording recording = recording();
        Set<String> changed = order.impact().changedClasses();
        Set<String> seen = new HashSet<>();
        recording.snapshot().ifPresent(snapshot -> seen.addAll(snapshot.testClasses()));
        recording.tests().forEach(test -> seen.add(test.test().className()));
        return name -> !recording.run().complete() || !seen.contains(name) || changed.contains(Names.topLevel(name));
    }
}
