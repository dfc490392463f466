package dev.barbell.maven.extension;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.inject.Inject;
import javax.inject.Named;
import javax.inject.Singleton;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.execution.MojoExecutionListener;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.toolchain.ToolchainManager;

/** Follows the orders in the folder of core's TestStep, and describes each execution there. */
@Named("barbell")
@Singleton
public final class TestStepListener implements MojoExecutionListener {

    private final ToolchainManager toolchains;
    private final Set<String> suites = new HashSet<>();
    private final Map<ExecutionDescription, Path> files = new HashMap<>();
    private final Map<Object, ExecutionDescription> unseen = Collections.synchronizedMap(new IdentityHashMap<>());

    @Inject
    public TestStepListener(ToolchainManager toolchains) {
        this.toolchains = toolchains;
    }

    @Override
    public void beforeMojoExecution(MojoExecutionEvent event) throws MojoExecutionException {
        MojoExecution mojo = event.getExecution();
        String goal = mojo.getArtifactId() + ":" + mojo.getGoal();
        boolean failsafe = goal.equals("maven-failsafe-plugin:integration-test");
        boolean surefire = failsafe || goal.equals("maven-surefire-plugin:test");
        // JaCoCo would judge an old or a partial jacoco.exec, and Failsafe's verdict has been taken by then.
        boolean isOff = goal.matches("jacoco-maven-plugin:(check|merge|report.*)|maven-failsafe-plugin:verify");
        String step = event.getSession().getUserProperties().getProperty(BuildDescription.STEP_PROPERTY);
        if (goal.startsWith("barbell-maven-plugin:")) {
            new MojoFields(event.getMojo()).set("skip", true);
            return;
        } else if (step != null && Files.exists(Paths.get(step, "untouched"))) {
            return;
        }
        try {
            if (step != null && surefire && BuildReporter.isAskedFor(event.getSession(), event.getProject())) {
                runSurefire(event, Paths.get(step), failsafe);
            } else if (step != null && !surefire && !isOff && isPartOfVerdict(event)) {
                ExecutionDescription execution = begin(event, Paths.get(step), "@" + mojo.getGoal());
                execution.onlyByBuild =
                        "the goal " + mojo.getGoal() + " of " + mojo.getArtifactId() + " runs with the tests";
                unseen.put(event.getMojo(), execution);
                write(execution);
            } else if (step != null
                    && goal.equals("jacoco-maven-plugin:check")
                    && isPartOfVerdict(event)
                    && new MojoFields(event.getMojo()).isTrue("haltOnFailure")) {
                ExecutionDescription execution = begin(event, Paths.get(step), "@coverage");
                execution.state = ExecutionDescription.State.COVERAGE_CHECK;
                execution.onlyByBuild = "JaCoCo checks its coverage with the tests";
                write(execution);
            }
        } catch (IOException e) {
            throw new MojoExecutionException("Barbell cannot follow the tests: " + e, e);
        }
        if (surefire || isOff) {
            new MojoFields(event.getMojo()).set("skip", true);
        }
    }

    /** Any goal in a phase for tests may run some, or check the code. */
    private static boolean isPartOfVerdict(MojoExecutionEvent event) {
        return String.valueOf(event.getExecution().getLifecyclePhase()).matches("(integration-)?test")
                && !event.getExecution().getGoal().contains("report")
                && !new MojoFields(event.getMojo()).isTrue("skip");
    }

    private void runSurefire(MojoExecutionEvent event, Path step, boolean failsafe) throws IOException {
        SurefireRun run = new SurefireRun(
                event.getMojo(), new MojoConfiguration(event.getSession(), event.getExecution(), toolchains));
        if (run.isSkipped()) {
            return;
        }
        ExecutionDescription execution = begin(event, step, failsafe ? "-it" : "");
        run.describe(execution, failsafe);
        if (Files.exists(step.resolve("stop"))
                || Files.readAllLines(step.resolve("skipped")).contains(execution.suite)) {
            execution.state = ExecutionDescription.State.SKIPPED;
        } else {
            write(execution);
            List<String> agent = new ArrayList<>(Files.readAllLines(step.resolve("agent")));
            agent.add(agent.remove(agent.size() - 1) + "," + URLEncoder.encode(execution.suite, "UTF-8"));
            run.run(
                    agent,
                    Files.exists(step.resolve("partial")),
                    Integer.parseInt(Files.readAllLines(step.resolve("forks")).get(0)),
                    execution);
        }
        write(execution);
    }

    /** A module's first execution of a kind goes without its id. */
    private synchronized ExecutionDescription begin(MojoExecutionEvent event, Path step, String kind) {
        ExecutionDescription execution = new ExecutionDescription();
        execution.module = BuildReporter.nameOf(event.getSession(), event.getProject());
        execution.suite = execution.module + kind;
        if (!suites.add(execution.suite)) {
            execution.suite += "@" + event.getExecution().getExecutionId().replace(':', '-');
        }
        files.put(execution, step.resolve("executions").resolve(String.format(Locale.ROOT, "%05d.json", files.size())));
        return execution;
    }

    private synchronized void write(ExecutionDescription execution) throws IOException {
        Path file = Objects.requireNonNull(files.get(execution));
        Path temporary = Files.write(
                file.resolveSibling("new"), new Gson().toJson(execution).getBytes(StandardCharsets.UTF_8));
        Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void afterMojoExecutionSuccess(MojoExecutionEvent event) {
        end(event, ExecutionDescription.State.UNSEEN);
    }

    @Override
    public void afterExecutionFailure(MojoExecutionEvent event) {
        end(event, ExecutionDescription.State.FAILED);
    }

    private void end(MojoExecutionEvent event, ExecutionDescription.State state) {
        ExecutionDescription execution = unseen.remove(event.getMojo());
        if (execution != null) {
            execution.state = state;
            try {
                write(execution);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
