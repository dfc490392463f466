package dev.barbell.maven.extension;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.lifecycle.internal.MojoExecutor;
import org.apache.maven.lifecycle.internal.ProjectIndex;
import org.apache.maven.lifecycle.internal.builder.BuilderCommon;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.PlexusContainer;
import org.codehaus.plexus.component.repository.exception.ComponentLookupException;

/**
 * Keeps Maven waiting once it has compiled, and runs the test phase if Barbell then asks for it. That saves a second
 * start, with all the plug-ins that run ahead of the tests.
 */
final class PausedTestPhase {
    private static final String PHASE = "test";

    /** Those in which {@link MojoExecutor} is as this class uses it. */
    private static final String KNOWN_VERSIONS = "3\\.[6-9]\\..*";

    /** The components that run goals. The last is new in Maven 3.9. */
    private static final List<String> RUNNING_GOALS = Arrays.asList(
            "org.apache.maven.lifecycle.LifecycleExecutor",
            "org.apache.maven.lifecycle.internal.MojoExecutor",
            "org.apache.maven.plugin.BuildPluginManager",
            "org.apache.maven.plugin.MojosExecutionStrategy");

    private final MavenSession session;
    private final PlexusContainer container;

    PausedTestPhase(MavenSession session, PlexusContainer container) {
        this.session = session;
        this.container = container;
    }

    /** Returns at once unless Barbell has asked for a pause, and the build would be the same with one. */
    void runIfAskedFor() throws IOException, ComponentLookupException, MavenExecutionException {
        Properties properties = session.getUserProperties();
        String name = properties.getProperty(BuildDescription.PAUSE_PROPERTY);
        if (name == null || !canPause()) {
            return;
        }
        Path folder = Paths.get(name);
        Files.createFile(folder.resolve(BuildDescription.PAUSED_FILE));
        // The system frees the lock if Barbell is killed, so Maven never outlasts it.
        try (FileChannel lock =
                FileChannel.open(folder.resolve(BuildDescription.LOCK_FILE), StandardOpenOption.WRITE)) {
            lock.lock().release();
        }
        Path step = folder.resolve(BuildDescription.STEP_FILE);
        if (Files.exists(step)) {
            properties.remove(BuildDescription.PAUSE_PROPERTY);
            properties.remove(BuildDescription.FILE_PROPERTY);
            properties.setProperty(
                    BuildDescription.STEP_PROPERTY, Files.readAllLines(step).get(0));
            for (MavenProject project : session.getProjects()) {
                runIn(project);
            }
        }
    }

    private boolean canPause() {
        return session.getSystemProperties().getProperty("maven.version", "").matches(KNOWN_VERSIONS)
                && !session.isParallel()
                && session.getGoals().size() == 1
                && session.getProjects().stream().noneMatch(this::readsAnothersOutput)
                && RUNNING_GOALS.stream().allMatch(this::isMavensOwn);
    }

    /** An extension that runs goals itself, such as a build cache, may take part of a life cycle for all. */
    private boolean isMavensOwn(String role) {
        try {
            return !container.hasComponent(role)
                    || container.lookup(role).getClass().getClassLoader() == MavenSession.class.getClassLoader();
        } catch (ComponentLookupException unknown) {
            return false;
        }
    }

    /** The other module's tests may write there, so they must run before this one is built. */
    private boolean readsAnothersOutput(MavenProject project) {
        return Stream.concat(
                        Stream.concat(project.getResources().stream(), project.getTestResources().stream())
                                .map(Resource::getDirectory),
                        Stream.concat(
                                project.getCompileSourceRoots().stream(), project.getTestCompileSourceRoots().stream()))
                .map(folder -> project.getBasedir().toPath().resolve(folder).normalize())
                .anyMatch(folder -> session.getProjects().stream()
                        .anyMatch(other -> !other.equals(project)
                                && folder.startsWith(other.getBuild().getDirectory())));
    }

    private void runIn(MavenProject project) throws ComponentLookupException, MavenExecutionException {
        LifecycleExecutor lifecycle = container.lookup(LifecycleExecutor.class);
        MojoExecutor executor = container.lookup(MojoExecutor.class);
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        session.setCurrentProject(project);
        BuilderCommon.attachToThread(project);
        try {
            executor.execute(
                    session,
                    lifecycle.calculateExecutionPlan(session, PHASE).getMojoExecutions().stream()
                            .filter(mojo -> PHASE.equals(mojo.getLifecyclePhase()))
                            .collect(Collectors.toList()),
                    new ProjectIndex(session.getProjects()));
        } catch (Exception e) {
            throw new MavenExecutionException(e.getMessage(), e);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }
}
