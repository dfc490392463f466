package dev.barbell.runner;

import dev.barbell.protocol.DiscoveredTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.runner.Description;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;

/** Finds the tests in JUnit 4's descriptions. */
final class JUnit4Tests {
    private JUnit4Tests() {}

    /** Adds those that {@code accepted} lets through, of the description that the class {@code root} has given. */
    static void add(
            String root, Description description, Predicate<Description> accepted, Map<String, DiscoveredTest> tests) {
        String group = groupOf(root);
        leaves(description).stream()
                .filter(accepted)
                .forEach(leaf -> tests.computeIfAbsent(nameOf(leaf), name -> of(leaf))
                        .addNode(root, group.isEmpty() ? groupOf(leaf.getClassName()) : group));
    }

    static DiscoveredTest of(Description test) {
        String method = TestClasses.methodOf(test.getMethodName());
        return DiscoveredTest.of(
                nameOf(test), test.getClassName(), TestClasses.declaring(test.getClassName(), method), method);
    }

    private static String groupOf(String className) {
        return TestClasses.find(className)
                .filter(TestClasses::declaresOrder)
                .map(Class::getName)
                .orElse("");
    }

    static String nameOf(Description test) {
        return test.getClassName() + "#" + TestClasses.methodOf(test.getMethodName());
    }

    static List<Description> leaves(Description description) {
        List<Description> leaves = new ArrayList<>();
        if (description.isTest()) {
            leaves.add(description);
        }
        description.getChildren().forEach(child -> leaves.addAll(leaves(child)));
        return leaves;
    }

    static List<String> namesBelow(Description description) {
        return leaves(description).stream().map(JUnit4Tests::nameOf).collect(Collectors.toList());
    }

    /** Leaves only the wanted tests in a runner, as far as it can be filtered. Returns whether any is left. */
    static boolean retain(Runner runner, Set<String> wanted) {
        List<String> names = namesBelow(runner.getDescription());
        try {
            if (!wanted.containsAll(names)) {
                only(wanted).apply(runner);
            }
            return names.stream().anyMatch(wanted::contains);
        } catch (NoTestsRemainException e) {
            return false;
        }
    }

    static Filter only(Set<String> wanted) {
        return new Filter() {
            @Override
            public boolean shouldRun(Description description) {
                return namesBelow(description).stream().anyMatch(wanted::contains);
            }

            @Override
            public String describe() {
                return "the tests that Barbell runs now";
            }
        };
    }
}
