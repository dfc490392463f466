package dev.barbell.ui.workspace;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.project.BuildFolders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.jspecify.annotations.Nullable;

/**
 * The Java projects that share one recording: the imported modules of a Maven or Gradle build, or else a single
 * project.
 *
 * @param root the folder that the command line would be run in
 * @param members those nearest to the root first; never empty
 */
public record WorkspaceBuild(Path root, List<IJavaProject> members) {
    /** The project may also be the parent of the modules, which is no Java project. It reads build files. */
    public static WorkspaceBuild of(IJavaProject project) throws IOException {
        Path root = rootOf(project);
        List<IJavaProject> members = membersAt(root);
        return new WorkspaceBuild(root, members.isEmpty() ? List.of(project) : members);
    }

    /** Nothing if none of its projects is open. */
    public static Optional<WorkspaceBuild> at(Path root) throws IOException {
        return Optional.of(membersAt(root))
                .filter(members -> !members.isEmpty())
                .map(members -> new WorkspaceBuild(root, members));
    }

    /** Of all open Java projects. */
    public static List<WorkspaceBuild> all() throws IOException {
        Map<Path, List<IJavaProject>> byRoot = new LinkedHashMap<>();
        for (IJavaProject project : javaProjects()) {
            byRoot.computeIfAbsent(rootOf(project), root -> new ArrayList<>()).add(project);
        }
        return byRoot.entrySet().stream()
                .map(build -> new WorkspaceBuild(build.getKey(), build.getValue()))
                .toList();
    }

    private static List<IJavaProject> membersAt(Path root) throws IOException {
        List<IJavaProject> members = new ArrayList<>();
        for (IJavaProject project : javaProjects()) {
            if (folderOf(project).startsWith(root) && rootOf(project).equals(root)) {
                members.add(project);
            }
        }
        return members;
    }

    private static List<IJavaProject> javaProjects() {
        return Arrays.stream(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                .filter(project -> project.getLocation() != null)
                .sorted(Comparator.comparingInt(project -> project.getLocation().segmentCount()))
                .map(JavaCore::create)
                .filter(IJavaProject::exists)
                .toList();
    }

    /** A module that has been recorded by itself stays so until its whole build has a recording. */
    private static Path rootOf(IJavaProject project) throws IOException {
        Path folder = folderOf(project);
        Path top = BuildFolders.topOf(folder);
        return new ProjectSession(top).hasRecording() || !new ProjectSession(folder).hasRecording() ? top : folder;
    }

    public static Path folderOf(IJavaProject project) throws IOException {
        return CommandTarget.pathOf(project.getProject().getLocation());
    }

    /** The member that stands for all, in launches and markers. */
    public IJavaProject lead() {
        return members.get(0);
    }

    public String name() {
        return members.size() == 1 ? lead().getElementName() : String.valueOf(root.getFileName());
    }

    /** As the command line names it, so that the two can share the recording. */
    public String moduleName(IJavaProject project) throws IOException {
        List<Path> folders = new ArrayList<>();
        for (IJavaProject member : members) {
            folders.add(folderOf(member));
        }
        return members.contains(project)
                ? BuildFolders.moduleName(folderOf(project), folders).orElse(project.getElementName())
                : project.getElementName();
    }

    /** The members, then all that they require, directly or not. */
    public Set<IJavaProject> withRequired() throws JavaModelException {
        Set<IJavaProject> found = new LinkedHashSet<>(members);
        Deque<IJavaProject> open = new ArrayDeque<>(members);
        while (!open.isEmpty()) {
            IJavaProject project = open.remove();
            for (String name : project.getRequiredProjectNames()) {
                IJavaProject required = project.getJavaModel().getJavaProject(name);
                if (required.exists() && found.add(required)) {
                    open.add(required);
                }
            }
        }
        return found;
    }

    /** This one, then the others that require one of its members, directly or not. */
    public List<WorkspaceBuild> withDependents() throws IOException, JavaModelException {
        List<WorkspaceBuild> dependents = new ArrayList<>(List.of(this));
        for (WorkspaceBuild other : all()) {
            if (!other.root.equals(root) && !Collections.disjoint(other.withRequired(), members)) {
                dependents.add(other);
            }
        }
        return dependents;
    }

    /** By its path from the root. Of the projects that show it, the innermost wins. */
    public Optional<IFile> fileAt(String path) {
        return Arrays.stream(ResourcesPlugin.getWorkspace()
                        .getRoot()
                        .findFilesForLocationURI(root.resolve(path).normalize().toUri()))
                .filter(IFile::exists)
                .min(Comparator.comparingInt(file -> file.getFullPath().segmentCount()));
    }

    /** A class with sources, by its binary name. It goes by the build paths, as two projects may show one file. */
    public @Nullable IType findType(String className) throws JavaModelException {
        for (IJavaProject member : members) {
            IType type = member.findType(className.replace('$', '.'), (IProgressMonitor) null);
            if (type != null && !type.isBinary()) {
                return type;
            }
        }
        return null;
    }
}
