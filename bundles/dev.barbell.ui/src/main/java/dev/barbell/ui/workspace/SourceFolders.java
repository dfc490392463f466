package dev.barbell.ui.workspace;

import dev.barbell.source.compiler.SourceSet;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.JavaModelException;

/**
 * Sorts a project's source folders into main, test and generated code. Many projects do not mark their test folders, so
 * a folder named {@code test} counts too, and where there is neither, each file that imports JUnit.
 */
final class SourceFolders {
    private static final Set<String> BUILD_FOLDERS =
            Set.of("target", "build", "bin", ".apt_generated", ".apt_generated_tests");

    final List<Path> main = new ArrayList<>();
    final List<Path> tests = new ArrayList<>();
    final List<Path> generated = new ArrayList<>();
    final List<Path> resources = new ArrayList<>();
    final List<SourceSet.Input> mainFiles = new ArrayList<>();
    private final Set<Path> mainClasses = new LinkedHashSet<>();
    private final Set<Path> testClasses = new LinkedHashSet<>();

    SourceFolders(IJavaProject project) throws CoreException, IOException {
        List<IPackageFragmentRoot> roots = new ArrayList<>();
        for (IPackageFragmentRoot root : project.getPackageFragmentRoots()) {
            if (root.getKind() == IPackageFragmentRoot.K_SOURCE) {
                roots.add(root);
            }
        }
        // An importer lists the folder of tests even where a module has none.
        boolean mixed = Arrays.stream(project.getRawClasspath())
                .filter(entry -> entry.getEntryKind() == IClasspathEntry.CPE_SOURCE)
                .noneMatch(SourceFolders::holdsTests);
        for (IPackageFragmentRoot root : roots) {
            Path folder = CommandTarget.pathOf(root.getResource().getLocation());
            Path classes = output(project, root.getRawClasspathEntry());
            (holdsTests(root) ? testClasses : mainClasses).add(classes);
            if (isGenerated(root.getResource())) {
                generated.add(folder);
            } else if (holdsOnlyResources(root.getRawClasspathEntry())) {
                resources.add(folder);
            } else if (holdsTests(root)) {
                tests.add(folder);
            } else {
                main.add(folder);
                addFiles(root, folder, mixed);
            }
        }
        if (mixed) {
            tests.addAll(main);
            testClasses.addAll(mainClasses);
        }
    }

    static boolean holdsTests(IPackageFragmentRoot root) {
        try {
            return holdsTests(root.getRawClasspathEntry());
        } catch (JavaModelException notOnTheBuildPath) {
            return false;
        }
    }

    private static boolean holdsTests(IClasspathEntry entry) {
        return entry.isTest()
                || Arrays.stream(entry.getPath().removeFirstSegments(1).segments())
                        .anyMatch(segment -> segment.matches("(?i)tests?"));
    }

    /** m2e excludes all of such a folder, as Maven copies it. */
    private static boolean holdsOnlyResources(IClasspathEntry entry) {
        return Arrays.stream(entry.getExclusionPatterns())
                .anyMatch(pattern -> pattern.toString().matches("\\*\\*(/\\*\\.java)?"));
    }

    private static boolean isGenerated(IResource folder) {
        IPath path = folder.getProjectRelativePath();
        return folder.isDerived(IResource.CHECK_ANCESTORS)
                || (!path.isEmpty() && BUILD_FOLDERS.contains(path.segment(0)));
    }

    private static Path output(IJavaProject project, IClasspathEntry entry) throws CoreException, IOException {
        IPath output = entry.getOutputLocation() != null ? entry.getOutputLocation() : project.getOutputLocation();
        return CommandTarget.pathOf(
                output.segmentCount() == 1
                        ? project.getProject().getLocation()
                        : ResourcesPlugin.getWorkspace()
                                .getRoot()
                                .getFolder(output)
                                .getLocation());
    }

    private void addFiles(IPackageFragmentRoot root, Path folder, boolean mixed) throws CoreException {
        for (IJavaElement fragment : root.getChildren()) {
            for (ICompilationUnit unit : ((IPackageFragment) fragment).getCompilationUnits()) {
                if (unit.getResource() instanceof IFile file && !(mixed && importsJUnit(unit))) {
                    String inFolder =
                            file.getFullPath().makeRelativeTo(root.getPath()).toString();
                    mainFiles.add(
                            new SourceSet.Input(folder, folder.resolve(inFolder), Charset.forName(file.getCharset())));
                }
            }
        }
    }

    private static boolean importsJUnit(ICompilationUnit unit) throws JavaModelException {
        return Arrays.stream(unit.getImports())
                .anyMatch(imported -> imported.getElementName().matches("(org\\.)?junit\\..*"));
    }

    List<Path> mainClasses() {
        return List.copyOf(mainClasses);
    }

    List<Path> testClasses() {
        return List.copyOf(testClasses);
    }
}
