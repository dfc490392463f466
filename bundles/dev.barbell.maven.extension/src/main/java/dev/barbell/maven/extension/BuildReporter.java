package dev.barbell.maven.extension;

import com.google.gson.Gson;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.inject.Inject;
import javax.inject.Named;
import javax.inject.Singleton;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.eclipse.aether.RepositorySystem;

/**
 * Describes the build once it has compiled the tests. By then plug-ins have added their source folders and set their
 * properties, so the configuration of the test phase can be evaluated without running it.
 */
@Named("barbell")
@Singleton
public final class BuildReporter extends AbstractMavenLifecycleParticipant {
    private final LifecycleExecutor lifecycle;
    private final ToolchainManager toolchains;
    private final RepositorySystem repositories;

    @Inject
    public BuildReporter(LifecycleExecutor lifecycle, ToolchainManager toolchains, RepositorySystem repositories) {
        this.lifecycle = lifecycle;
        this.toolchains = toolchains;
        this.repositories = repositories;
    }

    @Override
    public void afterSessionEnd(MavenSession session) throws MavenExecutionException {
        String file = session.getUserProperties().getProperty(BuildDescription.FILE_PROPERTY);
        if (file == null || session.getResult().hasExceptions()) {
            return;
        }
        BuildDescription build = new BuildDescription();
        build.localRepository = session.getLocalRepository().getBasedir();
        try {
            for (MavenProject project : session.getProjects()) {
                session.setCurrentProject(project);
                describe(session, build);
            }
            Files.write(Paths.get(file), new Gson().toJson(build).getBytes(StandardCharsets.UTF_8));
        } catch (Exception e) {
            throw new MavenExecutionException("Barbell cannot read the build's configuration: " + e, e);
        }
    }

    private void describe(MavenSession session, BuildDescription build) throws Exception {
        MavenProject project = session.getCurrentProject();
        List<MojoExecution> plan =
                lifecycle.calculateExecutionPlan(session, "test").getMojoExecutions();
        List<Configuration> compilers = active(session, plan, "maven-compiler-plugin", "compile", "skipMain");
        if (compilers.isEmpty()) {
            return;
        }
        BuildDescription.Module module = new BuildDescription.Module();
        module.groupId = project.getGroupId();
        module.artifactId = project.getArtifactId();
        module.folder = project.getBasedir().getPath();
        module.buildFolder = project.getBuild().getDirectory();
        module.classes = project.getBuild().getOutputDirectory();
        module.testClasses = project.getBuild().getTestOutputDirectory();
        module.sourceFolders = project.getCompileSourceRoots();
        module.testSourceFolders = project.getTestCompileSourceRoots();
        module.hasFailsafe = project.getPlugin("org.apache.maven.plugins:maven-failsafe-plugin") != null;
        Stream.concat(project.getResources().stream(), project.getTestResources().stream())
                .forEach(resource -> module.resourceFolders.add(project.getBasedir()
                        .toPath()
                        .resolve(resource.getDirectory())
                        .toString()));
        for (MavenProject each = project; each != null && each.getFile() != null; each = each.getParent()) {
            module.poms.add(each.getFile().getPath());
        }
        List<Configuration> testCompilers = active(session, plan, "maven-compiler-plugin", "testCompile", "skip");
        module.plainlyCompiled = compilers.size() == 1
                && testCompilers.size() == 1
                && !CompilerReader.leavesOutFiles(compilers.get(0))
                && !CompilerReader.leavesOutFiles(testCompilers.get(0))
                && plan.stream()
                        .noneMatch(execution -> !execution.getArtifactId().equals("maven-compiler-plugin")
                                && String.valueOf(execution.getLifecyclePhase())
                                        .matches("(test-)?compile|process-(test-)?classes"));
        module.javaModule = JavaModules.nameIn(module.classes);
        Artifacts artifacts = new Artifacts(repositories, session);
        module.compiler = new CompilerReader(compilers.get(0), artifacts).read(project.getCompileClasspathElements());
        module.compiler.modulePath = JavaModules.pathOf(module.classes, module.compiler.classPath);
        if (module.plainlyCompiled) {
            module.testCompiler =
                    new CompilerReader(testCompilers.get(0), artifacts).read(project.getTestClasspathElements());
        }

        List<Configuration> surefires =
                active(session, plan, "maven-surefire-plugin", "test", "skip", "skipTests", "skipExec");
        if (!surefires.isEmpty()) {
            module.surefire = new SurefireReader(surefires.get(0), session, artifacts).read();
            surefires.stream().skip(1).forEach(other -> module.otherTestRuns.add(other.executionId()));
        }
        if (module.hasFailsafe && session.getUserProperties().containsKey(BuildDescription.FAILSAFE_PROPERTY)) {
            List<MojoExecution> longer = lifecycle
                    .calculateExecutionPlan(session, "integration-test")
                    .getMojoExecutions();
            List<Configuration> failsafes =
                    active(session, longer, "maven-failsafe-plugin", "integration-test", "skip", "skipITs");
            if (!failsafes.isEmpty()) {
                module.failsafe = new SurefireReader(failsafes.get(0), session, artifacts).read();
                if (module.failsafe.includes.isEmpty()) {
                    Collections.addAll(module.failsafe.includes, "**/IT*.java", "**/*IT.java", "**/*ITCase.java");
                }
            }
        }
        build.modules.add(module);
    }

    private List<Configuration> active(
            MavenSession session, List<MojoExecution> plan, String plugin, String goal, String... skips) {
        return plan.stream()
                .filter(execution -> execution.getArtifactId().equals(plugin)
                        && execution.getGoal().equals(goal))
                .map(execution -> new Configuration(session, execution, toolchains))
                .filter(configuration -> Arrays.stream(skips).noneMatch(configuration::isTrue))
                .collect(Collectors.toList());
    }
}
