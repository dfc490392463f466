package dev.barbell.cli.project;

import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.BuildInputs;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.Project;
import dev.barbell.maven.extension.BuildDescription;
import dev.barbell.source.rebuild.Rebuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Maven build that is compiled.
 *
 * @param quickCompile absent if Maven itself has compiled it
 * @param paused absent unless Maven was asked to wait
 */
record MavenBuild(
        MavenLoader loader,
        BuildDescription description,
        BuildInputs inputs,
        Path scratch,
        @Nullable Rebuild quickCompile,
        @Nullable PausedMaven paused)
        implements Build {

    @Override
    public BuildTool tool() {
        return BuildTool.MAVEN;
    }

    @Override
    public Path folder() {
        return loader.maven().folder();
    }

    @Override
    public boolean wasSkipped() {
        return quickCompile != null;
    }

    @Override
    public boolean keepsCurrent(Path entry) {
        boolean packaged = entry.toString().endsWith(".jar")
                && (entry.startsWith(folder().resolve("target/project-local-repo"))
                        || description.modules.stream()
                                .anyMatch(module -> Path.of(module.buildFolder).equals(entry.getParent())));
        return !packaged || loader.packages();
    }

    @Override
    public TestProcess startTests(Path step, BuildTool.Starter starter) throws IOException {
        Optional<TestProcess> resumed = paused == null ? Optional.empty() : paused.resume(step);
        if (resumed.isPresent()) {
            return resumed.get();
        }
        close();
        return new TestProcess(
                tool().start(loader.command(scratch, BuildDescription.STEP_PROPERTY, step, loader.phase()), starter));
    }

    /** Maven may have written its output again, from the same sources unless one was saved meanwhile. */
    @Override
    public void hasRunTests() throws IOException {
        Project project = new BuildLayout(description).toProject(null);
        if (loader.scanner().scan(description).filesChangedSince(inputs).stream()
                .anyMatch(project::isInSourceOrResourceFolder)) {
            LastBuild.forget(loader.root());
        } else {
            LastBuild.save(loader.root(), description, inputs);
        }
    }

    @Override
    public InputException failure(String output) {
        return MavenLoader.failure(output, folder(), loader.phase());
    }

    @Override
    public void close() throws IOException {
        if (quickCompile != null) {
            quickCompile.close();
        }
        if (paused != null) {
            paused.close();
        }
    }
}
