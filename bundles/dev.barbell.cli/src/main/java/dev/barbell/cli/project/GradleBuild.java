package dev.barbell.cli.project;

import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.BuildFolders;
import dev.barbell.core.project.BuildInputs;
import dev.barbell.core.project.BuildTool;
import dev.barbell.maven.extension.BuildDescription;
import java.io.IOException;
import java.nio.file.Path;

/** A Gradle build that is compiled. Gradle is quick enough at that for Barbell never to do it itself. */
record GradleBuild(GradleLoader loader, BuildInputs inputs, Path scratch) implements Build {
    @Override
    public BuildTool tool() {
        return BuildTool.GRADLE;
    }

    @Override
    public Path folder() {
        return BuildFolders.gradleTopOf(loader.root());
    }

    @Override
    public boolean wasSkipped() {
        return false;
    }

    @Override
    public boolean keepsCurrent(Path classPathEntry) {
        return true;
    }

    @Override
    public TestProcess startTests(Path step, BuildTool.Starter starter) throws IOException {
        return new TestProcess(tool().start(
                        loader.command(scratch, "test.gradle", BuildDescription.STEP_PROPERTY, step, loader.task()),
                        starter));
    }

    @Override
    public InputException failure(String output) {
        return loader.failure(output, loader.task());
    }

    @Override
    public void close() {}
}
