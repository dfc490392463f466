package dev.barbell.ui.workspace;

import dev.barbell.core.host.InputException;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.TestSuite;
import dev.barbell.source.compiler.Ecj;
import dev.barbell.source.compiler.Language;
import dev.barbell.source.compiler.SourceSet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaModelMarker;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IModuleDescription;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.IVMInstall;
import org.eclipse.jdt.launching.JavaRuntime;
import org.jspecify.annotations.Nullable;

/** A Java project that the workspace has built. */
public final class WorkspaceProject {
    private final IJavaProject project;
    private final String name;
    private final SourceFolders folders;

    private WorkspaceProject(IJavaProject project, String name) throws CoreException, IOException {
        this.project = project;
        this.name = name;
        checkCompiles();
        folders = new SourceFolders(project);
    }

    /** The build's projects, then all that they require. It is an error if one of them does not compile. */
    public static List<WorkspaceProject> withRequired(WorkspaceBuild build) throws CoreException, IOException {
        List<WorkspaceProject> projects = new ArrayList<>();
        for (IJavaProject each : build.withRequired()) {
            projects.add(new WorkspaceProject(each, build.moduleName(each)));
        }
        return projects;
    }

    private void checkCompiles() throws CoreException {
        for (String type :
                List.of(IJavaModelMarker.BUILDPATH_PROBLEM_MARKER, IJavaModelMarker.JAVA_MODEL_PROBLEM_MARKER)) {
            for (IMarker marker : project.getProject().findMarkers(type, true, IResource.DEPTH_INFINITE)) {
                if (marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR) {
                    int line = marker.getAttribute(IMarker.LINE_NUMBER, 0);
                    throw InputException.doesNotCompile(
                            marker.getResource().getFullPath().makeRelative() + (line > 0 ? ":" + line : "") + ": "
                                    + marker.getAttribute(IMarker.MESSAGE, ""));
                }
            }
        }
    }

    public IJavaProject project() {
        return project;
    }

    /** As a module of the recording. */
    public String name() {
        return name;
    }

    public List<Path> mainClasses() {
        return folders.mainClasses();
    }

    public List<Path> testClasses() {
        return folders.testClasses();
    }

    public @Nullable String javaModule() throws CoreException {
        IModuleDescription module = project.getOwnModuleDescription();
        return module == null ? null : module.getElementName();
    }

    public ProjectModule toModule(@Nullable TestSuite tests) throws CoreException, IOException {
        IVMInstall jdk = JavaRuntime.getVMInstall(project);
        if (jdk == null) {
            throw new InputException(project.getElementName() + " has no JRE on its build path. Add one.");
        }
        Language language = new Language(
                Language.parseLevel(project.getOption(JavaCore.COMPILER_SOURCE, true)),
                JavaCore.ENABLED.equals(project.getOption(JavaCore.COMPILER_PB_ENABLE_PREVIEW_FEATURES, true)),
                jdk.getInstallLocation().toPath());
        boolean parameterNames =
                JavaCore.GENERATE.equals(project.getOption(JavaCore.COMPILER_CODEGEN_METHOD_PARAMETERS_ATTR, true));
        List<Path> classPath = paths(JavaRuntime.computeDefaultRuntimeClassPath(project));
        classPath.removeAll(folders.mainClasses());
        classPath.removeAll(folders.testClasses());
        SourceSet main = new SourceSet(
                name, folders.mainFiles, folders.mainClasses(), classPath, new Ecj(language, parameterNames));
        return new ProjectModule(
                CommandTarget.pathOf(project.getProject().getLocation()),
                main,
                folders.main,
                folders.tests,
                folders.generated,
                folders.resources,
                javaModule(),
                tests == null ? List.of() : tests.classes(),
                tests == null ? List.of() : tests.jvm().bothPaths());
    }

    /** Spelled as this class spells its own, so that they can be compared. */
    public static List<Path> paths(String... entries) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (String entry : entries) {
            paths.add(new File(entry).getCanonicalFile().toPath());
        }
        return paths;
    }
}
