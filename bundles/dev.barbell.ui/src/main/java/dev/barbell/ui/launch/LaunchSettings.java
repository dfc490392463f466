package dev.barbell.ui.launch;

import dev.barbell.core.project.TestFilter;
import dev.barbell.core.project.TestLaunchSettings;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.jspecify.annotations.Nullable;

/** Barbell's own attributes of a launch configuration. Each build has one, which the user may edit. */
public record LaunchSettings(ILaunchConfiguration configuration) {
    static final String TYPE = "dev.barbell.ui.launch";
    static final String INCLUDES = "dev.barbell.includes";
    static final String EXCLUDES = "dev.barbell.excludes";
    static final String INCLUDED_TAGS = "dev.barbell.includedTags";
    static final String EXCLUDED_TAGS = "dev.barbell.excludedTags";
    static final String TIME_LIMIT_SECONDS = "dev.barbell.timeLimitSeconds";
    static final String BUDGET_SECONDS = "dev.barbell.budgetSeconds";
    static final String FAIL_FAST = "dev.barbell.failFast";
    static final String ONLY_AFFECTED = "dev.barbell.onlyAffected";

    /** Set for one launch, and never saved. */
    static final String SCOPE = "dev.barbell.scope";

    /** Never saved. They are apart from JDT's attributes, in which a dollar sign starts a variable. */
    static final String BUILD_ARGUMENTS = "dev.barbell.buildArguments";

    static final String BUILD_ENVIRONMENT = "dev.barbell.buildEnvironment";
    static final String TEST_NAME = "org.eclipse.jdt.junit.TESTNAME";

    /** JDT's own key, which its launch needs to rerun a single test. */
    static final String TEST_KIND = "org.eclipse.jdt.junit.TEST_KIND";

    private static final String PROJECT = IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME;

    static ILaunchConfiguration findOrCreate(WorkspaceBuild build) throws CoreException {
        for (IJavaProject member : build.members()) {
            Optional<ILaunchConfiguration> existing = find(member);
            if (existing.isPresent()) {
                return existing.get();
            }
        }
        ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
        ILaunchConfigurationWorkingCopy created = launches.getLaunchConfigurationType(TYPE)
                .newInstance(null, launches.generateLaunchConfigurationName(build.name() + " (Barbell)"));
        created.setAttribute(PROJECT, build.lead().getElementName());
        created.setMappedResources(
                build.members().stream().map(IJavaProject::getProject).toArray(IResource[]::new));
        return created.doSave();
    }

    private static Optional<ILaunchConfiguration> find(IJavaProject project) throws CoreException {
        ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
        for (ILaunchConfiguration existing :
                launches.getLaunchConfigurations(launches.getLaunchConfigurationType(TYPE))) {
            if (existing.getAttribute(PROJECT, "").equals(project.getElementName())
                    && !new LaunchSettings(existing).isSingleTest()) {
                return Optional.of(existing);
            }
        }
        return Optional.empty();
    }

    /** With all that the project inherits. A module that has a Barbell launch of its own goes by that. */
    LaunchSettings forModule(IJavaProject project, @Nullable TestLaunchSettings observed) throws CoreException {
        ILaunchConfiguration own =
                isSingleTest() || configuration.getAttribute(PROJECT, "").equals(project.getElementName())
                        ? configuration
                        : find(project).orElse(configuration);
        return new LaunchSettings(InheritedSettings.of(project, observed).beneath(own, project));
    }

    /** Nothing for a run without a limit. */
    Optional<Duration> budget() throws CoreException {
        return seconds(BUDGET_SECONDS);
    }

    boolean has(String flag) throws CoreException {
        return configuration.getAttribute(flag, false);
    }

    /** The JUnit view makes such a copy to run or debug one test again. */
    boolean isSingleTest() throws CoreException {
        return !configuration
                .getAttribute(IJavaLaunchConfigurationConstants.ATTR_MAIN_TYPE_NAME, "")
                .isEmpty();
    }

    /** Whether it is a Java Application launch, which needs no JUnit. */
    boolean isProgram() throws CoreException {
        return !configuration.getType().getIdentifier().equals(TYPE);
    }

    String scope() throws CoreException {
        return configuration.getAttribute(SCOPE, "");
    }

    Predicate<String> classesInScope() throws CoreException {
        String scope = scope();
        return name -> scope.isEmpty() || name.equals(scope) || name.startsWith(scope + ".");
    }

    /** Nothing if it is left to the project's settings. */
    Optional<Duration> timeLimit() throws CoreException {
        return seconds(TIME_LIMIT_SECONDS);
    }

    private Optional<Duration> seconds(String attribute) throws CoreException {
        return Optional.of(Duration.ofSeconds(configuration.getAttribute(attribute, 0)))
                .filter(limit -> !limit.isZero());
    }

    TestFilter selection() throws CoreException {
        return new TestFilter(
                list(INCLUDES), list(EXCLUDES), new TestFilter.Choice(list(INCLUDED_TAGS), list(EXCLUDED_TAGS)));
    }

    List<String> list(String attribute) throws CoreException {
        return configuration.getAttribute(attribute, List.<String>of());
    }
}
