package dev.barbell.core.run;

import dev.barbell.core.change.InputDigests;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.source.ClassUses;
import dev.barbell.source.TestShapes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the records of tests that have run with probes. */
final class RecordedTestFactory {
    private record TestCode(ClassUses uses, TestShapes shapes) {}

    private final Recording.Run run;
    private final Map<String, TestCode> byModule = new LinkedHashMap<>();

    private final InputDigests inputs;

    RecordedTestFactory(Program program, Recording.Run run, Project project, InputDigests inputs) throws IOException {
        this.inputs = inputs;
        this.run = run;
        Set<String> watched = program.places().stream()
                .filter(place -> place.body().isStaticInitializer() || !program.isProbed(place))
                .map(place -> program.methods().get(place.method()).className())
                .collect(Collectors.toSet());
        for (ProjectModule module : project.modules()) {
            // Its own come first. A test may be another module's, or extend one.
            List<Path> folders = Stream.concat(
                            module.testClasses().stream(),
                            project.testClasses().stream().filter(module.testClassPath()::contains))
                    .distinct()
                    .toList();
            byModule.put(module.name(), new TestCode(new ClassUses(folders, watched), new TestShapes(folders)));
        }
    }

    /** {@code result} is the run's own, with the test's history. */
    RecordedTest of(ObservedTest test, TestResult result) {
        TestMethod method = test.found().test();
        String className = test.found().className();
        Optional<TestCode> code = Optional.ofNullable(byModule.getOrDefault(
                method.suite().name(), byModule.get(method.suite().module())));
        return new RecordedTest(
                result,
                new TestCoverage(
                        run.codeVersion(),
                        run.snapshot(),
                        !test.failed(),
                        test.invocations(),
                        test.shared(),
                        code.filter(any -> !test.invocations().isEmpty())
                                .map(own -> own.uses().of(className, method.methodName()))
                                .orElse(List.of()),
                        inputs.resolve(test.dependencies(), method.suite()),
                        code.map(own -> own.shapes().of(className, method.declaringClass(), method.methodName()))
                                .orElse(null)));
    }
}
