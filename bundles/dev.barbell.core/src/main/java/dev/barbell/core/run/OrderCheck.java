package dev.barbell.core.run;

import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.FoundTest;
import dev.barbell.core.jvm.ModuleRunner;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tries a test that has failed for no reason that Barbell knows in its original order too, in a new JVM. */
record OrderCheck(RunContext context, List<Suite> suites, Outlook outlook, Agenda agenda) {
    /** Its own class is tried first. With {@code thorough}, so are then all the classes before it. */
    List<String> notes(boolean thorough) throws IOException, InterruptedException {
        Set<String> unexplained = outlook.tests().stream()
                .filter(test -> test.result().outcome() == Outcome.PASSED
                        && outlook.order().impact().on(test.test()).leads().isEmpty())
                .map(test -> test.test().key())
                .collect(Collectors.toSet());
        List<String> notes = new ArrayList<>();
        for (Suite suite : outlook.order().strategy() == Strategy.ORIGINAL ? List.<Suite>of() : suites) {
            List<FoundTest> suspects = agenda.runs().stream()
                    .filter(run -> run.failed()
                            && !run.invocations().isEmpty()
                            && run.result().nanos() > 0)
                    .map(TestRun::found)
                    .filter(found -> found.test().module().equals(suite.module())
                            && unexplained.contains(agenda.keyOf(found.test())))
                    .collect(Collectors.toCollection(ArrayList::new));
            for (boolean withEarlier : thorough ? List.of(false, true) : List.of(false)) {
                Set<String> passed = suspects.isEmpty() ? Set.of() : passing(suite, suspects, withEarlier);
                suspects.removeIf(
                        found -> passed.contains(found.name())
                                && notes.add(
                                        found.name()
                                                + " failed in this order, but passes in the original one. It depends on another test, or is flaky."));
            }
        }
        return notes;
    }

    private Set<String> passing(Suite suite, List<FoundTest> suspects, boolean withEarlier)
            throws IOException, InterruptedException {
        context.host().progress().stage("Trying the failed tests in their original order", Progress.UNKNOWN);
        Set<String> roots =
                suspects.stream().flatMap(found -> found.roots().stream()).collect(Collectors.toSet());
        int last = roots.stream().mapToInt(suite.classes()::indexOf).max().orElseThrow();
        List<String> classes = suite.classes().subList(0, last + 1).stream()
                .filter(name -> withEarlier || roots.contains(name))
                .toList();
        Set<String> passed = new HashSet<>();
        if (!withEarlier || classes.size() > roots.size()) {
            try (ModuleRunner runner =
                    new ModuleRunner(suite.module(), suite.tests(), classes, context.unheard(), 1, code -> {})) {
                runner.run(runner.discover(), run -> {
                    if (run.result().outcome() == Outcome.PASSED) {
                        passed.add(run.found().name());
                    }
                });
            }
        }
        return passed;
    }
}
