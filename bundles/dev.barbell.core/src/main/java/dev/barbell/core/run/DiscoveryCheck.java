package dev.barbell.core.run;

import dev.barbell.core.jvm.ObservedLaunch;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.project.TestPatterns;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestMethod;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Holds what Barbell's runner discovers against what the build ran. */
final class DiscoveryCheck {
    private DiscoveryCheck() {}

    /** Why the runner may not replace the build, as a clause. {@code redeclared} classes may have new tests. */
    static Optional<String> mismatch(RunnableSuite suite, List<RunnableTest> found, Set<String> redeclared) {
        ObservedLaunch launch = suite.launch();
        if (launch == null) {
            return Optional.empty();
        }
        Set<String> names = found.stream().map(RunnableTest::name).collect(Collectors.toSet());
        Set<String> searched = Set.copyOf(suite.classes());
        Optional<String> missing = launch.rootsByTest().entrySet().stream()
                .filter(test -> !names.contains(test.getKey())
                        && test.getValue().stream().anyMatch(searched::contains))
                .filter(test -> !isRedeclared(test.getKey(), test.getValue(), redeclared))
                .map(test -> "a replay does not find " + ShortNames.withoutPackages(test.getKey()))
                .findFirst();
        return missing.or(() -> found.stream()
                .filter(test -> !launch.isFiltered() && !launch.rootsByTest().containsKey(test.name()))
                .filter(test -> !isRedeclared(test.name(), test.roots(), redeclared))
                .map(test -> "a replay also finds " + ShortNames.withoutPackages(test.name()))
                .findFirst());
    }

    private static boolean isRedeclared(String test, List<String> roots, Set<String> redeclared) {
        return Stream.concat(Stream.of(TestMethod.classIn(test)), roots.stream())
                .map(ShortNames::topLevel)
                .anyMatch(redeclared::contains);
    }

    /** Those that the build would run, or where there is none those that the suite's patterns let through. */
    static List<RunnableTest> admitted(RunnableSuite suite, List<RunnableTest> found) {
        ObservedLaunch launch = suite.launch();
        TestPatterns patterns = suite.tests().selection().patterns();
        return found.stream()
                .filter(test -> launch == null
                        ? test.isStandIn()
                                || patterns.matchMethod(
                                        test.className(), test.test().methodName())
                        : !launch.isFiltered() || launch.rootsByTest().containsKey(test.name()))
                .toList();
    }
}
