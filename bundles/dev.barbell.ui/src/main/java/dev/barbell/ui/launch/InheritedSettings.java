package dev.barbell.ui.launch;

import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_CLASSPATH;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_CLASSPATH_PROVIDER;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_DEFAULT_CLASSPATH;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_JRE_CONTAINER_PATH;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_MAIN_TYPE_NAME;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_MODULEPATH;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_VM_ARGUMENTS;
import static org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants.ATTR_WORKING_DIRECTORY;

import com.google.common.collect.Maps;
import dev.barbell.core.project.BuildScripts;
import dev.barbell.core.project.TestFilter;
import dev.barbell.core.project.TestLaunchSettings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.QualifiedName;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaProject;
import org.jspecify.annotations.Nullable;

/**
 * What a project's tests take from its JUnit launch, or else from its build. Barbell's own launch comes on top. Which
 * tests run is never taken from a JUnit launch, as most are for a single class.
 */
public record InheritedSettings(Optional<ILaunchConfiguration> junit, TestLaunchSettings build) {
    private static final String JUNIT_LAUNCH = "org.eclipse.jdt.junit.launchconfig";
    private static final QualifiedName FROM_BUILD = new QualifiedName("dev.barbell.ui", "launch");

    private record Imported(TestLaunchSettings settings, BuildScripts scripts) {}

    /** It holds until the workbench is closed. */
    public static void setFromBuild(IProject project, TestLaunchSettings settings, BuildScripts scripts)
            throws CoreException {
        project.setSessionProperty(FROM_BUILD, new Imported(settings, scripts));
    }

    static Optional<BuildScripts> scriptsAtImport(IProject project) throws CoreException {
        return imported(project).map(Imported::scripts);
    }

    private static Optional<Imported> imported(IProject project) throws CoreException {
        return Optional.ofNullable((Imported) project.getSessionProperty(FROM_BUILD));
    }

    /** {@code observed} is how the command line last saw the build start the project's tests. */
    static InheritedSettings of(IJavaProject project, @Nullable TestLaunchSettings observed) throws CoreException {
        return new InheritedSettings(
                junitLaunchOf(project.getElementName()),
                observed != null
                        ? observed
                        : imported(project.getProject()).map(Imported::settings).orElse(TestLaunchSettings.USUAL));
    }

    /** Of those that the user has set anything in, one for a folder or project before one for a class or a method. */
    static Optional<ILaunchConfiguration> junitLaunchOf(String projectName) throws CoreException {
        ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
        SortedMap<String, ILaunchConfiguration> widestFirst = new TreeMap<>();
        for (ILaunchConfiguration each :
                launches.getLaunchConfigurations(launches.getLaunchConfigurationType(JUNIT_LAUNCH))) {
            if (each.getAttribute(ATTR_PROJECT_NAME, "").equals(projectName) && hasSettings(each)) {
                int narrowness = (each.getAttribute(ATTR_MAIN_TYPE_NAME, "").isEmpty() ? 0 : 1)
                        + (each.getAttribute(LaunchSettings.TEST_NAME, "").isEmpty() ? 0 : 1);
                widestFirst.put(narrowness + each.getName(), each);
            }
        }
        return widestFirst.values().stream().findFirst();
    }

    private static boolean hasSettings(ILaunchConfiguration launch) throws CoreException {
        return !launch.getAttribute(ATTR_VM_ARGUMENTS, "").matches("\\s*(-ea)?\\s*")
                || !environmentOf(launch).isEmpty()
                || !launch.getAttribute(ATTR_DEFAULT_CLASSPATH, true)
                || launch.hasAttribute(ATTR_WORKING_DIRECTORY)
                || launch.hasAttribute(ATTR_JRE_CONTAINER_PATH);
    }

    private static Map<String, String> environmentOf(ILaunchConfiguration launch) throws CoreException {
        return launch.getAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.of());
    }

    /** A copy of Barbell's launch for one project, with these settings beneath its own. It is never saved. */
    ILaunchConfigurationWorkingCopy beneath(ILaunchConfiguration own, IJavaProject project) throws CoreException {
        ILaunchConfigurationWorkingCopy merged = own.copy(own.getName());
        merged.setAttribute(ATTR_PROJECT_NAME, project.getElementName());
        String arguments = own.getAttribute(ATTR_VM_ARGUMENTS, "");
        Map<String, String> environment = new HashMap<>();
        if (junit.isEmpty()) {
            merged.setAttribute(LaunchSettings.BUILD_ARGUMENTS, build.vmArguments());
            merged.setAttribute(
                    LaunchSettings.BUILD_ENVIRONMENT,
                    Maps.difference(build.environment(), environmentOf(own)).entriesOnlyOnLeft());
        } else {
            // Of two values for one option, the JVM takes the last.
            arguments = junit.get().getAttribute(ATTR_VM_ARGUMENTS, "") + " " + arguments;
            environment.putAll(environmentOf(junit.get()));
            inherit(
                    merged,
                    List.of(
                            ATTR_WORKING_DIRECTORY,
                            ATTR_JRE_CONTAINER_PATH,
                            ILaunchManager.ATTR_APPEND_ENVIRONMENT_VARIABLES));
            if (!junit.get().getAttribute(ATTR_DEFAULT_CLASSPATH, true)) {
                inherit(
                        merged,
                        List.of(ATTR_DEFAULT_CLASSPATH, ATTR_CLASSPATH, ATTR_MODULEPATH, ATTR_CLASSPATH_PROVIDER));
            }
        }
        environment.putAll(environmentOf(own));
        merged.setAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, environment.isEmpty() ? null : environment);
        merged.setAttribute(ATTR_VM_ARGUMENTS, arguments);
        TestFilter selection = build.selection();
        for (Map.Entry<String, List<String>> list : Map.of(
                        LaunchSettings.INCLUDES,
                        selection.includes(),
                        LaunchSettings.EXCLUDES,
                        selection.excludes(),
                        LaunchSettings.INCLUDED_TAGS,
                        selection.tags().included(),
                        LaunchSettings.EXCLUDED_TAGS,
                        selection.tags().excluded())
                .entrySet()) {
            if (own.getAttribute(list.getKey(), List.<String>of()).isEmpty()) {
                merged.setAttribute(list.getKey(), list.getValue());
            }
        }
        return merged;
    }

    private void inherit(ILaunchConfigurationWorkingCopy merged, List<String> attributes) throws CoreException {
        Map<String, Object> offered = junit.orElseThrow().getAttributes();
        for (String attribute : attributes) {
            if (!merged.hasAttribute(attribute) && offered.containsKey(attribute)) {
                merged.setAttribute(attribute, offered.get(attribute));
            }
        }
    }
}
