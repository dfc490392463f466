package dev.barbell.ui.workspace;

import dev.barbell.core.ProjectSession;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.core.resources.IProject;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.JavaCore;

/** The workspace's sessions, one for each project, which its views, markers and launches share. */
public final class ProjectSessions {
    private static final Map<IProject, ProjectSession> SESSIONS = new HashMap<>();
    private static final List<Consumer<IProject>> LISTENERS = new CopyOnWriteArrayList<>();

    private ProjectSessions() {}

    public static synchronized ProjectSession of(IJavaProject javaProject) throws IOException {
        IProject project = javaProject.getProject();
        Path root = CommandTarget.pathOf(project.getLocation());
        SESSIONS.keySet().removeIf(other -> !other.isAccessible());
        ProjectSession session = SESSIONS.get(project);
        if (session == null || !session.root().equals(root)) {
            session = new ProjectSession(root);
            session.addListener(() -> LISTENERS.forEach(listener -> listener.accept(project)));
            SESSIONS.put(project, session);
        }
        return session;
    }

    public static boolean hasRecording(IProject project) {
        try {
            return project.isOpen()
                    && project.getLocation() != null
                    && of(JavaCore.create(project)).hasRecording();
        } catch (IOException unreadableFolder) {
            return false;
        }
    }

    /** The listener hears, on any thread, of each operation that may have changed a project's stored data. */
    public static void addListener(Consumer<IProject> listener) {
        LISTENERS.add(listener);
    }

    public static void removeListener(Consumer<IProject> listener) {
        LISTENERS.remove(listener);
    }
}
