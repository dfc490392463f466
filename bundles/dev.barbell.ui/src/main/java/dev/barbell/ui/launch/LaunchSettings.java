package dev.barbell.ui.launch;

import dev.barbell.core.project.TestFilter;
import dev.barbell.core.project.WorkspaceImport;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;

/** Barbell's own attributes of a launch configuration. Each project has one, which the user may edit. */
public record LaunchSettings(ILaunchConfiguration configuration) {
    static final String TYPE = "dev.barbell.ui.launch";
    static final String INCLUDES = "dev.barbell.includes";
    static final String EXCLUDES = "dev.barbell.excludes";
    static final String INCLUDED_TAGS = "dev.barbell.includedTags";
    static final String EXCLUDED_TAGS = "dev.barbell.excludedTags";
    static final String TIME_LIMIT_SECONDS = "dev.barbell.timeLimitSeconds";

    /** Set for one launch, and never saved. */
    static final String SCOPE = "dev.barbell.scope";

    /** JDT's own key, which its launch needs to rerun a single test. */
    static final String TEST_KIND = "org.eclipse.jdt.junit.TEST_KIND";

    private static final String PROJECT = IJavaLaunchConfigurationConstants.ATTR_PROJECT_NAME;

    static ILaunchConfiguration findOrCreate(IJavaProject project) throws CoreException {
        return findOrCreate(project, WorkspaceImport.Launch.USUAL);
    }

    public static ILaunchConfiguration findOrCreate(IJavaProject project, WorkspaceImport.Launch first)
            throws CoreException {
        ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
        ILaunchConfigurationType type = launches.getLaunchConfigurationType(TYPE);
        for (ILaunchConfiguration existing : launches.getLaunchConfigurations(type)) {
            if (existing.getAttribute(PROJECT, "").equals(project.getElementName())
                    && !new LaunchSettings(existing).isSingleTest()) {
                return existing;
            }
        }
        ILaunchConfigurationWorkingCopy created = type.newInstance(
                null, launches.generateLaunchConfigurationName(project.getElementName() + " (Barbell)"));
        created.setAttribute(PROJECT, project.getElementName());
        created.setMappedResources(new IResource[] {project.getProject()});
        created.setAttribute(
                IJavaLaunchConfigurationConstants.ATTR_VM_ARGUMENTS,
                DebugPlugin.renderArguments(first.vmArguments().toArray(String[]::new), null));
        created.setAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, first.environment());
        created.setAttribute(INCLUDES, first.includes());
        created.setAttribute(EXCLUDES, first.excludes());
        created.setAttribute(INCLUDED_TAGS, first.includedTags());
        created.setAttribute(EXCLUDED_TAGS, first.excludedTags());
        return created.doSave();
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

    /** Nothing if it is left to the project's settings. */
    Optional<Duration> timeLimit() throws CoreException {
        return Optional.of(Duration.ofSeconds(configuration.getAttribute(TIME_LIMIT_SECONDS, 0)))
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
