package dev.barbell.maven;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** A goal that works on the whole build. Bound to a phase, it runs once, with the last module. */
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
abstract class BarbellMojo extends AbstractMojo {
    /** Surefire's switches, with which a build keeps it from running the tests as well. */
    private static final Set<String> NOT_PASSED_ON = Set.of("skipTests", "maven.test.skip.exec");

    @Parameter(defaultValue = "${session}", readonly = true)
    private MavenSession session;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true)
    private MojoExecution execution;

    /** Do nothing. */
    @Parameter(property = "barbell.skip")
    private boolean skip;

    /** Take in the tests that Failsafe runs. */
    @Parameter(property = "barbell.integrationTests")
    private boolean integrationTests;

    /** Options for Barbell's own JVM, as in {@code -Xmx4g}. */
    @Parameter(property = "barbell.jvmArguments")
    private List<String> jvmArguments = new ArrayList<>();

    abstract Arguments arguments();

    void failed() throws MojoFailureException {
        throw new MojoFailureException("Tests have failed. They are listed above, and in .barbell/junit.xml.");
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        List<MavenProject> projects = session.getProjects();
        boolean bound = execution.getSource() == MojoExecution.Source.LIFECYCLE;
        if (skip || (bound && !session.getCurrentProject().equals(projects.get(projects.size() - 1)))) {
            return;
        }
        Arguments arguments =
                arguments().flag("--integration-tests", integrationTests).flag("--verbose", getLog().isDebugEnabled());
        mavenArguments().forEach(argument -> arguments.value("--maven-arg", argument));
        EmbeddedCli.Ending ending =
                new EmbeddedCli(jvmArguments, getLog()).run(new File(session.getExecutionRootDirectory()), arguments);
        if (ending == EmbeddedCli.Ending.FAILED) {
            failed();
        } else if (ending == EmbeddedCli.Ending.BROKEN) {
            throw new MojoExecutionException("Barbell could not do this. Its message is above.");
        }
    }

    /** Barbell has Maven compile and test the project, and that Maven must see what this one does. */
    private List<String> mavenArguments() {
        MavenExecutionRequest request = session.getRequest();
        List<String> arguments = new ArrayList<>(
                List.of("-Dmaven.repo.local=" + session.getLocalRepository().getBasedir()));
        request.getActiveProfiles().stream()
                .filter(profile -> !session.getSettings().getActiveProfiles().contains(profile))
                .forEach(profile -> arguments.add("-P" + profile));
        request.getInactiveProfiles().forEach(profile -> arguments.add("-P!" + profile));
        session.getUserProperties().stringPropertyNames().stream()
                .filter(name -> !name.startsWith("barbell.") && !NOT_PASSED_ON.contains(name))
                .sorted()
                .forEach(name -> arguments.add(
                        "-D" + name + "=" + session.getUserProperties().getProperty(name)));
        if (request.getUserSettingsFile() != null
                && request.getUserSettingsFile().isFile()) {
            arguments.addAll(List.of("--settings", request.getUserSettingsFile().getAbsolutePath()));
        }
        if (session.getProjects().size() < session.getAllProjects().size()) {
            // However they were chosen: by -pl, -am, -amd or -rf.
            arguments.add("-pl");
            arguments.add(session.getProjects().stream()
                    .map(project -> project.getGroupId() + ":" + project.getArtifactId())
                    .collect(Collectors.joining(",")));
        }
        if (!request.isRecursive()) {
            arguments.add("--non-recursive");
        }
        if (request.isOffline()) {
            arguments.add("--offline");
        }
        return arguments;
    }
}
