package dev.barbell.ui.startup;

import dev.barbell.core.project.BuildFolders;
import dev.barbell.core.project.BuildScripts;
import dev.barbell.core.project.WorkspaceImport;
import dev.barbell.ui.launch.InheritedSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.launching.JavaRuntime;

/** Makes a Java project of a module that the command line described, unless its folder has its own. */
public record ProjectImporter(WorkspaceImport.Entry module) {
    private static final String MARK = "Made by 'barbell ide', which rewrites its build path on each start.";

    public IProject importProject() throws CoreException, IOException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        IPath location = IPath.fromOSString(module.folder());
        IPath descriptionFile = location.append(IProjectDescription.DESCRIPTION_FILE_NAME);
        IProjectDescription description;
        if (descriptionFile.toFile().exists()) {
            description = workspace.loadProjectDescription(descriptionFile);
        } else {
            description = workspace.newProjectDescription(module.name());
            description.setLocation(location);
            description.setComment(MARK);
        }
        IProject project = workspace.getRoot().getProject(description.getName());
        if (project.exists() && !location.equals(project.getLocation())) {
            // Another folder with the same name. Its files stay where they are.
            project.delete(IResource.NEVER_DELETE_PROJECT_CONTENT | IResource.FORCE, null);
        }
        if (!project.exists()) {
            project.create(description, null);
        }
        project.open(null);
        project.refreshLocal(IResource.DEPTH_INFINITE, null);
        if (MARK.equals(description.getComment())) {
            configure(project);
        }
        InheritedSettings.setFromBuild(
                project,
                module.launch(),
                BuildScripts.ofModules(List.of(location.toPath()), BuildFolders.topOf(location.toPath())));
        return project;
    }

    private void configure(IProject project) throws CoreException {
        IProjectDescription description = project.getDescription();
        description.setNatureIds(new String[] {JavaCore.NATURE_ID});
        project.setDescription(description, null);
        project.setDefaultCharset(module.encoding(), null);
        IJavaProject java = JavaCore.create(project);
        Map<String, String> options = new HashMap<>();
        JavaCore.setComplianceOptions(module.compliance(), options);
        options.put(
                JavaCore.COMPILER_CODEGEN_METHOD_PARAMETERS_ATTR,
                module.parameterNames() ? JavaCore.GENERATE : JavaCore.DO_NOT_GENERATE);
        options.putAll(ProcessorSetup.apply(project, module.processors(), outputFolder()));
        java.setOptions(options);

        // Not Maven's own output folders, which two compilers would overwrite in turn.
        IPath output = project.getFullPath().append(outputFolder());
        List<IClasspathEntry> entries = new ArrayList<>();
        module.mainFolders().forEach(folder -> entries.add(source(project, folder, output.append("classes"), false)));
        module.generatedFolders()
                .forEach(folder -> entries.add(source(project, folder, output.append("classes"), false)));
        module.testFolders()
                .forEach(folder -> entries.add(source(project, folder, output.append("test-classes"), true)));
        entries.add(JavaRuntime.getDefaultJREContainerEntry());
        module.requiredProjects().forEach(name -> entries.add(JavaCore.newProjectEntry(IPath.ROOT.append(name))));
        module.libraries().forEach(jar -> entries.add(JavaCore.newLibraryEntry(IPath.fromOSString(jar), null, null)));
        java.setRawClasspath(entries.toArray(IClasspathEntry[]::new), output.append("classes"), null);
    }

    /** Inside the build's own output, which is none of its inputs. */
    private String outputFolder() {
        Path folder = Path.of(module.folder());
        return !Files.exists(folder.resolve("pom.xml")) && BuildFolders.isGradleProject(folder)
                ? "build/eclipse"
                : "target/eclipse";
    }

    private IClasspathEntry source(IProject project, String folder, IPath output, boolean test) {
        IPath inProject = IPath.fromOSString(folder).makeRelativeTo(IPath.fromOSString(module.folder()));
        IPath[] excluded =
                folder.endsWith("resources") ? new IPath[] {IPath.fromPortableString("**/*.java")} : new IPath[0];
        IClasspathAttribute[] attributes = test
                ? new IClasspathAttribute[] {JavaCore.newClasspathAttribute(IClasspathAttribute.TEST, "true")}
                : new IClasspathAttribute[0];
        return JavaCore.newSourceEntry(
                project.getFullPath().append(inProject), new IPath[0], excluded, output, attributes);
    }
}
