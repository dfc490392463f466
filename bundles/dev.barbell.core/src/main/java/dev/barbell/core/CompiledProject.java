package dev.barbell.core;

import dev.barbell.core.host.Progress;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.project.TestSuite;
import dev.barbell.core.run.LaunchCache;
import dev.barbell.model.recording.SuiteId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A project that is ready for its tests. {@code launches} is absent where it has no build. */
record CompiledProject(Project project, @Nullable LaunchCache launches) {
    /** A {@code quick} one skips the build, unless that has to run tests anyway. */
    static CompiledProject by(ProjectLoader loader, boolean quick, Path root, Path scratch, Progress progress)
            throws IOException, InterruptedException {
        Project project = quick ? loader.loadQuickly(scratch, progress) : loader.loadToTest(scratch, progress);
        Build build = project.build();
        if (build == null) {
            return new CompiledProject(project, null);
        }
        boolean usable = false;
        try {
            LaunchCache launches = new LaunchCache(root, project, build);
            usable = !build.wasSkipped() || launches.allCanBeReplayed();
            if (usable) {
                return new CompiledProject(project, launches);
            }
        } finally {
            if (!usable) {
                project.close();
            }
        }
        return by(loader, false, root, scratch, progress);
    }

    List<TestSuite> replayedSuites() {
        return launches == null ? project.suites() : launches.replayableSuites();
    }

    /** Whether a run of Barbell's own is as good as the build's. */
    boolean canReplay(SuiteId suite) {
        return launches == null
                || replayedSuites().stream().anyMatch(each -> each.id().equals(suite));
    }
}
