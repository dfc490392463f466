package dev.barbell.ui.launch;

import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.JUnitJars;
import dev.barbell.core.project.ModularTests;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectLoader;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.TestFilter;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestSuite;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceProject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.AbstractJavaLaunchConfigurationDelegate;
import org.jspecify.annotations.Nullable;

/** The launched project with its tests, and the main code of the projects that it requires. */
record LaunchLoader(AbstractJavaLaunchConfigurationDelegate jdt, LaunchSettings settings) implements ProjectLoader {
    @Override
    public Project load(Path scratch, Progress progress) throws IOException, InterruptedException {
        progress.stage("Reading the build path", Progress.UNKNOWN);
        try {
            IJavaProject launched = jdt.getJavaProject(settings.configuration());
            List<WorkspaceProject> projects = WorkspaceProject.withRequired(launched);
            String[][] paths = jdt.getClasspathAndModulepath(settings.configuration());
            List<Path> modulePath = WorkspaceProject.paths(paths[1]);
            List<Path> all = WorkspaceProject.paths(paths[0]);
            all.addAll(modulePath);
            JUnitJars junit = new JUnitJars(all);
            TestSuite suite = null;
            if (!junit.frameworks().isEmpty() || settings.isProgram()) {
                Path root = ProjectSessions.of(launched).root();
                List<Path> classPath =
                        settings.isProgram() ? all : junit.completed(JUnitJars.Repository.ofUser(root, scratch));
                suite = suite(projects.get(0), jvm(classPath, root), modulePath);
            }
            List<ProjectModule> modules = new ArrayList<>();
            for (WorkspaceProject project : projects) {
                modules.add(project.toModule(modules.isEmpty() ? suite : null));
            }
            return new Project(modules, Stream.ofNullable(suite).toList(), List.of(), null);
        } catch (CoreException e) {
            throw new InputException(e.getMessage() + " Check the project's build path and launch configuration.", e);
        }
    }

    private TestSuite suite(WorkspaceProject project, TestJvm onClassPath, List<Path> modulePath)
            throws CoreException, IOException {
        String module = project.javaModule();
        List<Path> patch = new ArrayList<>(project.testClasses());
        patch.removeAll(project.mainClasses());
        TestJvm jvm = module == null ? onClassPath : ModularTests.patchedInto(onClassPath, modulePath, module, patch);
        return TestSuite.declared(project.name(), project.testClasses(), selection(project.testClasses()), jvm);
    }

    private TestFilter selection(List<Path> testClasses) throws CoreException, IOException {
        TestFilter all = settings.selection();
        String scope = settings.scope();
        if (scope.isEmpty()) {
            return all;
        }
        List<String> inScope = all.classesIn(testClasses).stream()
                .filter(name -> name.equals(scope) || name.startsWith(scope + "."))
                .map(name -> "%regex[" + Pattern.quote(name.replace('.', '/') + ".class") + "]")
                .toList();
        if (inScope.isEmpty()) {
            throw InputException.noTests(scope);
        }
        return new TestFilter(inScope, all.excludes(), all.tags());
    }

    private TestJvm jvm(List<Path> classPath, Path root) throws CoreException {
        ILaunchConfiguration configuration = settings.configuration();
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

    private static Map<String, String> environment(String @Nullable [] variables) {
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
