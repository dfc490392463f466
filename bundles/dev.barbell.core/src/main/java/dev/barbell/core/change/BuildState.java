package dev.barbell.core.change;

import dev.barbell.model.recording.ModuleNames;
import dev.barbell.model.recording.OutputDigests;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SuiteId;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What is known of today's project only once its build has run.
 *
 * @param launches by suite, as far as they are known yet
 */
public record BuildState(OutputDigests outputs, Map<SuiteId, LaunchDigests> launches, ModuleNames names) {
    /** Whether a suite's launch differs in anything that a recorded test of it has used. */
    public boolean differsIn(SuiteId suite, Recording recording) {
        LaunchDigests launch = Objects.requireNonNull(launches.get(suite));
        return recording.tests().stream()
                .filter(test -> launchesOf(test.test().suite()).contains(launch))
                .flatMap(test -> test.coverage().dependencies().stream())
                .distinct()
                .flatMap(dependency -> dependency.inputs().stream())
                .anyMatch(input -> input.kind().isOfLaunch() && launch.differs(input));
    }

    /** A suite of a module that the project lacks is one of today's under another name. */
    Collection<LaunchDigests> launchesOf(SuiteId suite) {
        LaunchDigests own = launches.get(suite);
        if (own != null) {
            return List.of(own);
        }
        return names.isRenamed(suite) ? launches.values() : List.of();
    }
}
