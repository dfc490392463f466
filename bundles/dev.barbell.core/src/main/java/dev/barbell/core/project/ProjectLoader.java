package dev.barbell.core.project;

import dev.barbell.core.host.Progress;
import java.io.IOException;
import java.nio.file.Path;

/** Has a project compiled by its own build, and reads its layout. */
public interface ProjectLoader {
    /** {@code scratch} is a folder that lasts as long as the result is in use. */
    Project load(Path scratch, Progress progress) throws IOException, InterruptedException;

    /** The same for a run of its tests. The build may then wait to run them, until the result is closed. */
    default Project loadToTest(Path scratch, Progress progress) throws IOException, InterruptedException {
        return load(scratch, progress);
    }

    /** The same, but it may compile a small edit itself where that is sure to give what the build would. */
    default Project loadQuickly(Path scratch, Progress progress) throws IOException, InterruptedException {
        return loadToTest(scratch, progress);
    }
}
