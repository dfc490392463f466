package dev.barbell.maven.extension;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;

/** Runs one execution of Surefire or Failsafe with the agent, and keeps its verdict from ending the build. */
final class SurefireRun {
    /**
     * The parameters that show in full in the JVM's launch and in the tests that it finds, or that bear only on
     * reports. With any other, only Surefire itself can give the verdict.
     */
    private static final Pattern REPLAYABLE = Pattern.compile(
            "argLine|jvm|jdkToolchain|enableAssertions|workingDirectory|basedir|useModulePath|useManifestOnlyJar"
                    + "|systemPropert\\w+|promoteUserPropertiesToSystemProperties|(excludedE|e)nvironmentVariables"
                    + "|additionalClasspath\\w+|classpathDependency\\w+|classesDirectory|testSourceDirectory"
                    + "|test|(in|ex)cludes(File)?|(excludedG|g)roups|(in|ex)cludeJUnit5Engines|runOrder\\w*"
                    + "|forkCount|reuseForks|rerunFailingTestsCount|skip\\w*|failIfNo\\w+|testFailureIgnore"
                    + "|threadCount\\w*|perCoreThreadCount|useUnlimitedThreads|parallelOptimized"
                    + "|report\\w+|\\w+Reporter|useFile|printSummary|trimStackTrace|redirectTestOutputToFile"
                    + "|disableXmlReport|enable(OutErr|Properties)Elements?|encoding|tempDir|shutdown|forkNode"
                    + "|forkedProcessExitTimeoutInSeconds|enableProcessChecker");

    /** Failsafe leaves its verdict for a later goal. 254 is for no tests. */
    private static final Pattern FAILED_SUMMARY =
            Pattern.compile("<failsafe-summary[^>]* (result=\"(?!254|null)|timeout=\"true)");

    private final Mojo mojo;
    private final MojoFields fields;
    private final MojoConfiguration configuration;

    SurefireRun(Mojo mojo, MojoConfiguration configuration) {
        this.mojo = mojo;
        this.configuration = configuration;
        fields = new MojoFields(mojo);
    }

    boolean isSkipped() {
        return Stream.of("skip", "skipTests", "skipExec", "skipITs").anyMatch(fields::isTrue);
    }

    void describe(ExecutionDescription execution, boolean failsafe) {
        execution.reruns = Integer.parseInt("0" + fields.text("rerunFailingTestsCount"));
        execution.reuseForks = fields.isTrue("reuseForks");
        String count = fields.text("forkCount");
        if (count.matches("\\d+(\\.\\d+)?C?") && !numbersItsForks()) {
            int cores = count.endsWith("C") ? Runtime.getRuntime().availableProcessors() : 1;
            execution.forks = Math.max(1, (int) (Double.parseDouble(count.replace("C", "")) * cores));
        }
        execution.includes = configuration.list(configuration.text("test").isEmpty() ? "includes" : "test");
        execution.excludes = configuration.list("excludes");
        execution.includedTags = configuration.list("groups");
        execution.excludedTags = configuration.list("excludedGroups");
        boolean onlyJUnitParameters =
                configuration.map("properties").keySet().stream().allMatch("configurationParameters"::equals);
        if (failsafe || runsInMavensJvm()) {
            execution.onlyByBuild = failsafe ? "they are integration tests" : "it has forkCount=0";
            return;
        }
        execution.onlyByBuild = configuration.namesSet().stream()
                .filter(name -> name.equals("properties")
                        ? !onlyJUnitParameters
                        : !REPLAYABLE.matcher(name).matches())
                .map(name -> "a replay cannot apply Surefire's " + name)
                .findFirst()
                .orElse("");
    }

    /** What bears on how tests end and does not show in the JVM's launch, which then has a digest of it. */
    private String providerSettings() {
        return configuration.map("properties")
                + Stream.of(
                                "runOrder",
                                "reuseForks",
                                "forkCount",
                                "parallel",
                                "threadCount",
                                "rerunFailingTestsCount",
                                "useSystemClassLoader",
                                "childDelegation")
                        .map(fields::text)
                        .collect(Collectors.joining(" "));
    }

    private boolean numbersItsForks() {
        return Stream.of(
                        "argLine",
                        "workingDirectory",
                        "systemPropertyVariables",
                        "systemProperties",
                        "environmentVariables")
                .map(fields::text)
                .anyMatch(value -> value.contains("surefire.forkNumber") || value.contains("surefire.threadNumber"));
    }

    private boolean runsInMavensJvm() {
        return fields.text("forkCount").matches("0+(\\.0*)?C?");
    }

    /** With {@code partial}, it is no failure that no test runs. {@code forks} is 0 for the build's own number. */
    void run(List<String> agentArguments, boolean partial, int forks, ExecutionDescription execution)
            throws IOException {
        List<String> arguments = new ArrayList<>(agentArguments);
        arguments.add(
                "-Dbarbell.provider=" + Integer.toHexString(providerSettings().hashCode()));
        String own = fields.text("argLine");
        if (runsInMavensJvm()) {
            // No agent can join Maven's own JVM, so the tests get one that is like it, without the settings for forks.
            fields.set("forkCount", "1");
            fields.set("reuseForks", true);
            fields.set("useSystemClassLoader", false);
            fields.set("useModulePath", false);
            fields.set("jvm", "");
            fields.set("environmentVariables", new HashMap<String, String>());
            fields.set("excludedEnvironmentVariables", new String[0]);
            own = "";
            ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                    .filter(argument -> argument.matches(
                            "-D(?!maven\\.|classworlds|library\\.j).*|--add-.*|--enable-.*|-Xm[sx].*|-Xss.*"))
                    .forEach(arguments::add);
        }
        if (forks > 0) {
            fields.set("forkCount", Integer.toString(forks));
        }
        // The agent goes first, so that it sees the classes before any other agent has changed them.
        fields.set(
                "argLine",
                arguments.stream().map(argument -> '"' + argument + '"').collect(Collectors.joining(" ")) + " " + own);
        fields.set("testFailureIgnore", false);
        execution.needsTests = fields.isTrue("failIfNoTests")
                || (!fields.text("test").isEmpty()
                        && !fields.text("failIfNoSpecifiedTests").equals("false"));
        if (partial) {
            fields.set("failIfNoTests", false);
            fields.set("failIfNoSpecifiedTests", false);
        }
        Optional<Path> summary = fields.get("summaryFile").map(file -> ((File) file).toPath());
        if (summary.isPresent()) {
            Files.deleteIfExists(summary.get());
        }
        try {
            mojo.execute();
            boolean failed = summary.isPresent()
                    && Files.exists(summary.get())
                    && FAILED_SUMMARY
                            .matcher(new String(Files.readAllBytes(summary.get()), StandardCharsets.UTF_8))
                            .find();
            execution.state = failed ? ExecutionDescription.State.FAILED : ExecutionDescription.State.PASSED;
            execution.failure = failed ? "Failsafe's summary has a failure" : "";
        } catch (MojoExecutionException | MojoFailureException e) {
            execution.state = ExecutionDescription.State.FAILED;
            execution.failure = gistOf(String.valueOf(e.getMessage()));
            mojo.getLog().error(e.getMessage());
        }
    }

    /** Without the JVM's command line, which may hold secrets, and without the pointers to reports. */
    private static String gistOf(String message) {
        return Arrays.stream(message.split("\\R", -1))
                .map(String::trim)
                .filter(line -> !line.isEmpty()
                        && !line.matches("(Command was|Please refer|See |at |org\\.apache\\.maven\\.).*"))
                .distinct()
                .limit(3)
                .collect(Collectors.joining(" "));
    }
}
