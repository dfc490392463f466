package dev.barbell.core.diagnosis;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.jvm.ResultListener;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.jvm.TestJvmClient;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.SuiteId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs one failed test again, each time in a new JVM and without probes. It stores nothing. */
record Reruns(RunContext context, TestSuite suite, RecordedTest test) {
    /** The same on other classes. */
    Reruns on(TestJvm jvm) {
        return new Reruns(context, suite.on(jvm), test);
    }

    /** A test that can run only with the rest of its class does so. */
    Outcome alone() throws IOException, InterruptedException {
        return after(List.of());
    }

    /** {@code SKIPPED} if it did not come to run. */
    Outcome after(List<RecordedTest> earlier) throws IOException, InterruptedException {
        List<RecordedTest> all =
                Stream.concat(earlier.stream(), Stream.of(test)).toList();
        Map<String, Outcome> outcomes = new HashMap<>();
        ResultListener results = new ResultListener() {
            @Override
            public void ended(ObservedTest run) {
                outcomes.put(run.found().name(), run.result().outcome());
            }

            @Override
            public void failedOutsideTests(SuiteId failed, TestListener.Ending ending) {}
        };
        try (TestJvmClient jvm = new TestJvmClient(suite, classesOf(all), context, results)) {
            ListMultimap<String, RunnableTest> found = Multimaps.index(
                    jvm.discover(), each -> each.test().groupKey().name());
            List<RunnableTest> batch = new ArrayList<>();
            for (String group : all.stream()
                    .map(each -> each.test().groupKey().name())
                    .distinct()
                    .toList()) {
                List<RunnableTest> next = found.get(group);
                if (!batch.isEmpty()
                        && !next.isEmpty()
                        && !batch.get(0).className().equals(next.get(0).className())) {
                    jvm.run(List.copyOf(batch));
                    batch.clear();
                }
                batch.addAll(next);
            }
            jvm.run(batch);
        } catch (TestJvmClient.NoDiscoveryException e) {
            return Outcome.SKIPPED;
        }
        return outcomes.getOrDefault(test.test().name(), Outcome.SKIPPED);
    }

    private List<String> classesOf(List<RecordedTest> tests) throws IOException {
        Set<String> roots = tests.stream()
                .flatMap(each ->
                        InputDependency.rootsOf(each.test(), each.lastRun().dependencies()).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
        ListMultimap<String, String> selected =
                Multimaps.index(suite.selection().classesIn(suite.classes()), ShortNames::topLevel);
        return roots.stream()
                .flatMap(root -> selected.containsKey(root) ? selected.get(root).stream() : Stream.of(root))
                .toList();
    }
}
