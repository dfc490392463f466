package dev.barbell.core.run;

import dev.barbell.core.jvm.ObservedLaunch;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestPatterns;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.recording.SuiteId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Who can run each of a project's suites today.
 *
 * @param replayable those that Barbell's runner can
 * @param byBuild those that only the build can, each with the reason as a clause
 * @param unknownBecause why the build's suites are not known, so that it must run them all; empty if they are
 * @param redeclared the test classes that have other members or annotations than when the build last ran them
 * @param narrowing the patterns of {@code barbell.conf}
 */
record SuiteRoutes(
        List<RunnableSuite> replayable,
        Map<ObservedLaunch, String> byBuild,
        String unknownBecause,
        Set<String> redeclared,
        TestPatterns narrowing) {

    static SuiteRoutes declaredIn(Project project, TestPatterns narrowing) throws IOException {
        List<RunnableSuite> suites = new ArrayList<>();
        for (TestSuite tests : project.suites()) {
            suites.add(RunnableSuite.declared(tests, narrowing));
        }
        suites.removeIf(suite -> suite.classes().isEmpty());
        return new SuiteRoutes(suites, Map.of(), "", Set.of(), narrowing);
    }

    static SuiteRoutes unknown(String because, TestPatterns narrowing) {
        return new SuiteRoutes(List.of(), Map.of(), because, Set.of(), narrowing);
    }

    boolean areUnknown() {
        return !unknownBecause.isEmpty();
    }

    Set<SuiteId> names() {
        return Stream.concat(
                        replayable.stream().map(RunnableSuite::id),
                        byBuild.keySet().stream().map(ObservedLaunch::suite))
                .collect(Collectors.toSet());
    }

    /** With all its classes again. */
    RunnableSuite whole(RunnableSuite narrowed) {
        return replayable.stream()
                .filter(suite -> suite.id().equals(narrowed.id()))
                .findFirst()
                .orElseThrow();
    }

    /** By suite, as far as they are known. */
    Map<SuiteId, TestJvm> jvms() {
        Map<SuiteId, TestJvm> jvms = new HashMap<>();
        replayable.forEach(suite -> jvms.put(suite.id(), suite.tests().jvm()));
        byBuild.keySet()
                .forEach(launch -> Optional.ofNullable(launch.jvm()).ifPresent(jvm -> jvms.put(launch.suite(), jvm)));
        return jvms;
    }

    /** Whether {@code barbell.conf} lets it through. */
    boolean admit(RunnableTest test) {
        return narrowing.matchAll()
                || ((test.roots().isEmpty()
                                || test.roots().stream()
                                        .anyMatch(
                                                root -> narrowing.matchClass(root.isEmpty() ? test.className() : root)))
                        && (test.isStandIn()
                                || narrowing.matchMethod(
                                        test.className(), test.test().methodName())));
    }

    /** Throws if it is clear before anything has run that there are no tests. */
    void refuseNone(RunContext context) {
        if (context.project().build() == null
                ? replayable.isEmpty()
                : context.project().modules().isEmpty()) {
            throw context.noTests();
        }
    }
}
