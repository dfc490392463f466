package dev.barbell.core.project;

import dev.barbell.core.io.PlainJson;
import dev.barbell.model.recording.SuiteId;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.io.FileUtils;

/**
 * The folder through which Barbell and its code in the user's build talk during the test step. Barbell writes the files
 * {@code agent}, {@code skipped}, {@code partial}, {@code forks}, {@code untouched} and {@code stop}. The build writes
 * a {@link TestExecution} for each.
 */
public record TestStep(Path folder) {
    /**
     * Writes the orders into a new folder in {@code scratch}.
     *
     * @param agentArguments for each test JVM. The build adds a comma and the suite's name to the last
     * @param skipped the suites that are not to run
     * @param partial whether tests may be left out, so that an execution without any has not failed
     * @param forks how many JVMs are to run at once, or 0 for the build's own number
     */
    public static TestStep create(
            Path scratch, List<String> agentArguments, Set<SuiteId> skipped, boolean partial, int forks)
            throws IOException {
        Path folder = Files.createTempDirectory(scratch, "step");
        Files.createDirectory(folder.resolve("executions"));
        Files.write(folder.resolve("agent"), agentArguments);
        Files.write(
                folder.resolve("skipped"), skipped.stream().map(SuiteId::name).toList());
        Files.writeString(folder.resolve("forks"), Integer.toString(forks));
        if (partial) {
            Files.createFile(folder.resolve("partial"));
        }
        return new TestStep(folder);
    }

    /** Orders the build to run as it does without Barbell. */
    public static TestStep untouched(Path scratch) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "step");
        Files.createFile(folder.resolve("untouched"));
        return new TestStep(folder);
    }

    /** No further execution starts. */
    public void stop() throws IOException {
        Files.write(folder.resolve("stop"), new byte[0]);
    }

    /** Whether a build that has failed has come to all its executions all the same. */
    public boolean hasFinished() {
        return Files.exists(folder.resolve("finished"));
    }

    /** Those that the build has come to so far, in that order. */
    public List<TestExecution> executions() throws IOException {
        List<TestExecution> executions = new ArrayList<>();
        for (File file : new TreeSet<>(
                FileUtils.listFiles(folder.resolve("executions").toFile(), new String[] {"json"}, false))) {
            executions.add(PlainJson.GSON.fromJson(Files.readString(file.toPath()), TestExecution.class));
        }
        return executions;
    }
}
