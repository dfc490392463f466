package dev.barbell.ui.tests;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.junit.JUnitCore;
import org.eclipse.jdt.launching.JavaRuntime;

/** Makes workspace projects as the New Java Project wizard does, with Eclipse's own JUnit. */
final class Projects {
    private Projects() {}

    static IProject plain(String name) throws CoreException {
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(name);
        project.create(null);
        project.open(null);
        return project;
    }

    static IProject at(String name, Path folder) throws CoreException {
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(name);
        IProjectDescription description = ResourcesPlugin.getWorkspace().newProjectDescription(name);
        description.setLocationURI(folder.toUri());
        project.create(description, null);
        project.open(null);
        return project;
    }

    static IJavaProject java(String name, int junit, List<String> folders, IJavaProject... required)
            throws CoreException {
        return java(plain(name), junit, folders, required);
    }

    static IJavaProject java(IProject project, int junit, List<String> folders, IJavaProject... required)
            throws CoreException {
        IProjectDescription description = project.getDescription();
        description.setNatureIds(new String[] {JavaCore.NATURE_ID});
        project.setDescription(description, null);
        List<IClasspathEntry> entries = new ArrayList<>();
        for (String folder : folders) {
            entries.add(
                    JavaCore.newSourceEntry(create(project.getFolder(folder)).getFullPath()));
        }
        entries.add(JavaRuntime.getDefaultJREContainerEntry());
        entries.add(JavaCore.newContainerEntry(
                junit == 5 ? JUnitCore.JUNIT5_CONTAINER_PATH : JUnitCore.JUNIT4_CONTAINER_PATH));
        Stream.of(required).forEach(other -> entries.add(JavaCore.newProjectEntry(other.getPath())));
        IJavaProject java = JavaCore.create(project);
        java.setRawClasspath(
                entries.toArray(IClasspathEntry[]::new), project.getFullPath().append("bin"), null);
        return java;
    }

    static IJavaProject example(String example, String name) throws CoreException, IOException {
        return example(example, plain(name));
    }

    static IJavaProject example(String example, IProject empty) throws CoreException, IOException {
        IJavaProject project = java(empty, 5, List.of("src/main/java", "src/test/java"));
        Path folder = Path.of(System.getProperty("barbell.examples"), example);
        try (Stream<Path> files = Files.walk(folder.resolve("src"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                write(project, folder.relativize(file).toString(), Files.readString(file));
            }
        }
        return project;
    }

    static void write(IJavaProject project, String path, String text) throws CoreException {
        IFile file = project.getProject().getFile(IPath.fromOSString(path));
        ByteArrayInputStream content = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        if (file.exists()) {
            file.setContents(content, true, false, null);
        } else {
            create(file.getParent());
            file.create(content, true, null);
        }
    }

    static Set<String> messages(IJavaProject project, String markerType) throws CoreException {
        return Arrays.stream(project.getProject().findMarkers(markerType, false, IResource.DEPTH_INFINITE))
                .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
                .collect(Collectors.toSet());
    }

    static Path path(IJavaProject project, String file) {
        return project.getProject().getLocation().toPath().resolve(file);
    }

    private static IContainer create(IContainer container) throws CoreException {
        if (!container.exists() && container instanceof IFolder folder) {
            create(folder.getParent());
            folder.create(true, true, null);
        }
        return container;
    }
}
