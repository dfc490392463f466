package dev.barbell.ui.launch;

import dev.barbell.core.host.InputException;
import dev.barbell.core.host.NoTestsException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.JUnitJars;
import dev.barbell.core.project.ModularTests;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.TestFilter;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestLaunchSettings;
import dev.barbell.core.project.TestSuite;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import dev.barbell.ui.workspace.WorkspaceProject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.AbstractJavaLaunchConfigurationDelegate;
import org.jspecify.annotations.Nullable;

/** The projects of a build with their tests, and the main code of the projects that they require. */
record LaunchLoader(AbstractJavaLaunchConfigurationDelegate jdt, WorkspaceBuild build, LaunchSettings settings)
        implements ProjectLoader {
    @Override
    public Project load(Path scratch, Progress progress) throws IOException, InterruptedException {
        progress.stage("Reading the build path", Progress.UNKNOWN);
        try {
            Map<String, TestLaunchSettings> observed = ProjectSessions.of(build).observedLaunches();
            List<ProjectModule> modules = new ArrayList<>();
            List<TestSuite> suites = new ArrayList<>();
            for (WorkspaceProject project : WorkspaceProject.withRequired(build)) {
                Optional<TestSuite> suite = Optional.empty();
                if (settings.isProgram()
                        ? project.project().equals(jdt.getJavaProject(settings.configuration()))
                        : build.members().contains(project.project())) {
                    suite = suite(
                            project,
                            settings.isProgram()
                                    ? settings
                                    : settings.forModule(project.project(), observed.get(project.name())),
                            scratch);
                }
                modules.add(project.toModule(suite.orElse(null)));
                if (suite.isPresent()) {
                    inScope(suite.get()).ifPresent(suites::add);
                }
            }
            if (suites.isEmpty() && !settings.scope().isEmpty()) {
                throw new NoTestsException(settings.scope());
            }
            return new Project(modules, suites, List.of(), null);
        } catch (CoreException e) {
            throw new InputException(e.getMessage() + " Check the project's build path and launch configuration.", e);
        }
    }

    private Optional<TestSuite> suite(WorkspaceProject project, LaunchSettings own, Path scratch)
            throws CoreException, IOException, InterruptedException {
        String[][] paths = jdt.getClasspathAndModulepath(own.configuration());
        List<Path> modulePath = WorkspaceProject.paths(paths[1]);
        List<Path> all = WorkspaceProject.paths(paths[0]);
        all.addAll(modulePath);
        JUnitJars junit = new JUnitJars(all);
        if (!own.isProgram()
                && (junit.frameworks().isEmpty() || project.testClasses().isEmpty())) {
            return Optional.empty();
        }
        List<Path> classPath =
                own.isProgram() ? all : junit.completed(JUnitJars.Repository.ofUser(build.root(), scratch));
        TestJvm onClassPath = jvm(own.configuration(), classPath, WorkspaceBuild.folderOf(project.project()));
        String module = project.javaModule();
        List<Path> patch = new ArrayList<>(project.testClasses());
        patch.removeAll(project.mainClasses());
        TestJvm jvm = module == null ? onClassPath : ModularTests.patchedInto(onClassPath, modulePath, module, patch);
        return Optional.of(TestSuite.declared(project.name(), project.testClasses(), own.selection(), jvm));
    }

    private Optional<TestSuite> inScope(TestSuite suite) throws CoreException, IOException {
        if (settings.scope().isEmpty()) {
            return Optional.of(suite);
        }
        TestFilter all = suite.selection();
        List<String> inScope = all.classesIn(suite.classes()).stream()
                .filter(settings.classesInScope())
                .map(name -> "%regex[" + Pattern.quote(name.replace('.', '/') + ".class") + "]")
                .toList();
        return inScope.isEmpty()
                ? Optional.empty()
                : Optional.of(suite.selecting(new TestFilter(inScope, all.excludes(), all.tags())));
    }

    private TestJvm jvm(ILaunchConfiguration configuration, List<Path> classPath, Path root) throws CoreException {
        List<String> arguments =
                new ArrayList<>(List.of(DebugPlugin.parseArguments(jdt.getVMArguments(configuration))));
        if (JavaCore.ENABLED.equals(
                jdt.getJavaProject(configuration).getOption(JavaCore.COMPILER_PB_ENABLE_PREVIEW_FEATURES, true))) {
            arguments.add("--enable-preview");
        }
        File folder = jdt.verifyWorkingDirectory(configuration);
        return TestJvm.plain(
                jdt.verifyVMInstall(configuration).getInstallLocation().toPath(),
                arguments,
                classPath,
                folder == null ? root : folder.toPath(),
                environment(jdt.getEnvironment(configuration)));
    }

    static Map<String, String> environment(String @Nullable [] variables) {
        Map<String, String> environment = new HashMap<>();
        for (String variable : variables == null ? new String[0] : variables) {
            int equals = variable.indexOf('=');
            if (equals > 0) {
                environment.put(variable.substring(0, equals), variable.substring(equals + 1));
            }
        }
        return environment;
    }
}
