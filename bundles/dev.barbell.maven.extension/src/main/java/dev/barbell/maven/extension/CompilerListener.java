package dev.barbell.maven.extension;

import dev.barbell.maven.extension.BuildDescription.Compilation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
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
        private final List<BuildDescription.Compiler> compilers = new ArrayList<>();
        private boolean mayRewrite;
        private boolean writesManifest;

        void describe(BuildDescription.Module module) {
            usualOf(false).ifPresent(compiler -> module.compiler = compiler);
            usualOf(true).ifPresent(compiler -> module.testCompiler = compiler);
            module.otherCompilers = new ArrayList<>(compilers);
            module.otherCompilers.removeAll(Arrays.asList(module.compiler, module.testCompiler));
            module.mainCompilation = kindOf(module.compiler, module.otherCompilers);
            module.testCompilation = kindOf(module.testCompiler, module.otherCompilers);
        }

        private Optional<BuildDescription.Compiler> usualOf(boolean tests) {
            return compilers.stream()
                    .filter(each -> each.ofTests == tests)
                    .min(Comparator.comparing(each -> !each.isUsual()));
        }

        private Compilation kindOf(BuildDescription.Compiler usual, List<BuildDescription.Compiler> others) {
            if (mayRewrite || !compilers.contains(usual) || !usual.isUsual()) {
                return Compilation.BY_THE_BUILD;
            }
            boolean isAlone = others.stream().noneMatch(other -> other.ofTests == usual.ofTests);
            return isAlone && usual.excludes.isEmpty() && (usual.ofTests || !writesManifest)
                    ? Compilation.PLAIN
                    : Compilation.IN_PARTS;
        }
    }

    /** Checkers write nothing that a test reads. */
    private static final Pattern CHECKER_GOAL = Pattern.compile("check|testCheck|enforce");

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
            boolean isManifest = execution.getArtifactId().equals("maven-bundle-plugin")
                    && execution.getGoal().equals("manifest");
            compilations.writesManifest |= isManifest;
            compilations.mayRewrite |= !isManifest
                    && !CHECKER_GOAL.matcher(execution.getGoal()).matches()
                    && String.valueOf(execution.getLifecyclePhase()).matches("(test-)?compile|process-(test-)?classes");
            return;
        }
        MojoConfiguration configuration = new MojoConfiguration(event.getSession(), execution, toolchains);
        boolean isMain = execution.getGoal().equals("compile");
        if (!configuration.isTrue(isMain ? "skipMain" : "skip")) {
            try {
                compilations.compilers.add(
                        new CompilerReader(configuration, new Artifacts(repositories, event.getSession()))
                                .read(!isMain));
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
