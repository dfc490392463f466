package dev.barbell.maven.extension;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.inject.Inject;
import javax.inject.Named;
import javax.inject.Singleton;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.execution.MojoExecutionListener;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.resolution.DependencyResolutionException;

/**
 * Notes how each module is compiled, as that happens. Maven 4 cannot evaluate a plug-in's settings once the build has
 * ended.
 */
@Named("barbell-compilers")
@Singleton
public final class CompilerListener implements MojoExecutionListener {
    /** What has made one module's classes. */
    static final class Compilations {
        final List<BuildDescription.Compiler> main = new ArrayList<>();
        final List<BuildDescription.Compiler> tests = new ArrayList<>();
        boolean leavesOutOrRewrites;

        /** Whether the classes are just what one run of javac on each kind of source folder makes. */
        boolean arePlain() {
            return main.size() == 1 && tests.size() == 1 && !leavesOutOrRewrites;
        }
    }

    private final ToolchainManager toolchains;
    private final RepositorySystem repositories;
    private final Map<String, Compilations> byProject = new ConcurrentHashMap<>();

    @Inject
    public CompilerListener(ToolchainManager toolchains, RepositorySystem repositories) {
        this.toolchains = toolchains;
        this.repositories = repositories;
    }

    Compilations of(MavenProject project) {
        return byProject.computeIfAbsent(project.getId(), id -> new Compilations());
    }

    @Override
    public void afterMojoExecutionSuccess(MojoExecutionEvent event) throws MojoExecutionException {
        MojoExecution execution = event.getExecution();
        if (!event.getSession().getUserProperties().containsKey(BuildDescription.FILE_PROPERTY)) {
            return;
        }
        Compilations compilations = of(event.getProject());
        if (!execution.getArtifactId().equals("maven-compiler-plugin")) {
            compilations.leavesOutOrRewrites |=
                    String.valueOf(execution.getLifecyclePhase()).matches("(test-)?compile|process-(test-)?classes");
            return;
        }
        MojoConfiguration configuration = new MojoConfiguration(event.getSession(), execution, toolchains);
        boolean isMain = execution.getGoal().equals("compile");
        if (!configuration.isTrue(isMain ? "skipMain" : "skip")) {
            compilations.leavesOutOrRewrites |= CompilerReader.leavesOutFiles(configuration);
            try {
                (isMain ? compilations.main : compilations.tests)
                        .add(new CompilerReader(configuration, new Artifacts(repositories, event.getSession())).read());
            } catch (DependencyResolutionException e) {
                throw new MojoExecutionException("Barbell cannot find the annotation processors: " + e.getMessage(), e);
            }
        }
    }

    @Override
    public void beforeMojoExecution(MojoExecutionEvent event) {}

    @Override
    public void afterExecutionFailure(MojoExecutionEvent event) {}
}
