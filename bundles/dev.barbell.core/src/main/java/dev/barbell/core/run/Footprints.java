package dev.barbell.core.run;

import dev.barbell.core.jvm.TestRun;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Footprint;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.source.ClassUses;
import dev.barbell.source.TestShapes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes the records of tests that have run with probes. */
final class Footprints {
    private record TestCode(ClassUses uses, TestShapes shapes) {}

    private final Path root;
    private final Recording.Run run;
    private final Map<String, TestCode> byModule = new HashMap<>();

    Footprints(Path root, Program program, Recording.Run run, List<Suite> suites) throws IOException {
        this.root = root;
        this.run = run;
        Set<String> watched = program.places().stream()
                .filter(place -> place.body().key().endsWith(Method.STATIC_INITIALIZER) || !program.isProbed(place))
                .map(place -> program.methods().get(place.method()).className())
                .collect(Collectors.toSet());
        for (Suite suite : suites) {
            byModule.put(
                    suite.module(),
                    new TestCode(
                            new ClassUses(suite.tests().classes(), watched),
                            new TestShapes(suite.tests().classes())));
        }
    }

    /** {@code result} is the run's own, with the test's history. */
    RecordedTest of(TestRun test, TestResult result) {
        TestMethod method = test.found().test();
        TestCode code = Objects.requireNonNull(byModule.get(method.module()));
        return new RecordedTest(
                StoredResults.portable(result, root),
                new Footprint(
                        run.codeVersion(),
                        run.snapshot(),
                        !test.failed(),
                        test.invocations().stream()
                                .map(invocation -> StoredResults.portable(invocation, root))
                                .toList(),
                        test.shared(),
                        test.invocations().isEmpty()
                                ? List.of()
                                : code.uses().of(test.found().className(), method.methodName()),
                        code.shapes().of(test.found().className(), method.declaringClass(), method.methodName())));
    }
}
