package dev.barbell.ui.workspace;

import dev.barbell.core.ProjectSession;
import java.util.Arrays;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;

/** Tells the changes to a workspace's files from those to markers and to what a build writes. */
public final class FileEdits {
    private FileEdits() {}

    /** For the delta of a file. */
    public static boolean isEdit(IResourceDelta delta) {
        IResource file = delta.getResource();
        return (delta.getKind() != IResourceDelta.CHANGED || (delta.getFlags() & IResourceDelta.CONTENT) != 0)
                && !"class".equals(file.getFileExtension())
                && !file.isDerived(IResource.CHECK_ANCESTORS)
                && !file.getProjectRelativePath().segment(0).equals(ProjectSession.DATA_FOLDER);
    }

    public static boolean areIn(IResourceDelta delta) {
        IResource resource = delta.getResource();
        if (resource.getType() == IResource.FILE) {
            return isEdit(delta);
        }
        return !resource.getName().equals(ProjectSession.DATA_FOLDER)
                && Arrays.stream(delta.getAffectedChildren()).anyMatch(FileEdits::areIn);
    }
}
