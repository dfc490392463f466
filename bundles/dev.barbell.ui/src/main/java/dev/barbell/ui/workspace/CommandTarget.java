package dev.barbell.ui.workspace;

import dev.barbell.core.host.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IPackageFragment;
import org.eclipse.jdt.core.IPackageFragmentRoot;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPart;
import org.jspecify.annotations.Nullable;

/**
 * What a command is about.
 *
 * @param scope the name of a package or class of tests, or empty for all the project's tests
 */
public record CommandTarget(IJavaProject project, String scope) {
    public static CommandTarget of(IProject project) {
        return new CommandTarget(JavaCore.create(project), "");
    }

    /** Main code stands for its whole project. */
    public static CommandTarget of(IJavaElement element) {
        IJavaElement root = element.getAncestor(IJavaElement.PACKAGE_FRAGMENT_ROOT);
        IJavaElement fragment = element.getAncestor(IJavaElement.PACKAGE_FRAGMENT);
        if (!(root instanceof IPackageFragmentRoot folder)
                || !(fragment instanceof IPackageFragment inPackage)
                || !SourceFolders.holdsTests(folder)) {
            return new CommandTarget(element.getJavaProject(), "");
        }
        String scope = inPackage.getElementName();
        if (element.getAncestor(IJavaElement.COMPILATION_UNIT) instanceof ICompilationUnit unit) {
            scope += (scope.isEmpty() ? "" : ".") + JavaCore.removeJavaLikeExtension(unit.getElementName());
        }
        return new CommandTarget(element.getJavaProject(), scope);
    }

    /** What an editor is open on, or else the first that is selected. */
    public static Optional<CommandTarget> selectedIn(@Nullable IWorkbenchPart part, @Nullable ISelection selection) {
        Object selected = part instanceof IEditorPart editor
                ? editor.getEditorInput()
                : selection instanceof IStructuredSelection rows ? rows.getFirstElement() : null;
        IJavaElement element = Adapters.adapt(selected, IJavaElement.class);
        if (element != null && element.getJavaProject() != null) {
            return Optional.of(of(element));
        }
        return Optional.ofNullable(Adapters.adapt(selected, IResource.class))
                .map(IResource::getProject)
                .map(CommandTarget::of);
    }

    static Path pathOf(@Nullable IPath location) throws IOException {
        if (location == null) {
            throw new InputException("The project is not on the local file system. Import it from a local folder.");
        }
        return location.toFile().getCanonicalFile().toPath();
    }

    /** The project with the recording of its code. Main code may have its tests in a project that requires it. */
    public Optional<IJavaProject> recorded() throws JavaModelException, IOException {
        return WorkspaceBuild.of(project).withDependents().stream()
                .filter(build -> ProjectSessions.of(build).hasRecording())
                .map(WorkspaceBuild::lead)
                .findFirst();
    }
}
