package dev.barbell.core.run;

import dev.barbell.core.project.BuildTool;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.text.NumberFormats;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The line in which a run says what has run its tests, and why. */
final class RouteMessage {
    private RouteMessage() {}

    /** Nothing if no suite has run. {@code takenOver} has the reasons of the suites whose replay did not match. */
    static Optional<String> of(
            BuildTool tool, RunPlan plan, Set<SuiteId> replayed, Set<SuiteId> built, Map<SuiteId, String> takenOver) {
        SuiteRoutes suites = plan.suites();
        if (suites.areUnknown()) {
            return Optional.of(tool + " ran the tests, as " + suites.unknownBecause() + ".");
        } else if (built.isEmpty()) {
            return replayed.stream()
                    .findFirst()
                    .map(any -> "Barbell replayed " + tool
                            + "'s test JVM, as no input of the build but Java sources has changed.");
        }
        Map<SuiteId, String> reasons = new HashMap<>(takenOver);
        suites.byBuild().forEach((launch, why) -> reasons.put(launch.suite(), why));
        SuiteId first = built.iterator().next();
        return Optional.of(tool + " ran the tests of " + first + ", as "
                + reasons.getOrDefault(first, "only all of it in that order can clear a failure or a leak of state")
                + (built.size() > 1 ? ", and those of " + NumberFormats.count(built.size() - 1, "further suite") : "")
                + (built.containsAll(replayed) ? "." : ". Barbell replayed the others."));
    }
}
