package dev.barbell.core.jvm;

import dev.barbell.core.host.TestListener;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestMethod;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A test that the runner discovered.
 *
 * @param className the class that JUnit runs it in
 * @param roots the selected classes whose discovery finds it: its own, or suites
 * @param nodes how many times the framework's tree has it, or 0 if that is not known
 * @param dynamic whether it makes invocations as it runs
 */
public record RunnableTest(
        TestMethod test, String className, String displayName, List<String> roots, int nodes, boolean dynamic) {
    public String name() {
        return test.name();
    }

    /** Without the empty name, which stands for what an engine finds by itself. */
    public Set<String> topLevelRoots() {
        return roots.stream()
                .filter(root -> !root.isEmpty())
                .map(ShortNames::topLevel)
                .collect(Collectors.toSet());
    }

    public boolean isStandIn() {
        return test.isStandIn();
    }

    public TestListener.Planned planned() {
        return new TestListener.Planned(test, className, displayName, dynamic || nodes > 1);
    }
}
