package dev.barbell.ui.workspace;

import dev.barbell.core.ProjectSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.jdt.core.IJavaProject;

/** The workspace's sessions, one for each build, which its views, markers and launches share. */
public final class ProjectSessions {
    private static final Map<Path, ProjectSession> SESSIONS = new HashMap<>();
    private static final List<Consumer<Path>> LISTENERS = new CopyOnWriteArrayList<>();

    private ProjectSessions() {}

    public static ProjectSession of(IJavaProject project) throws IOException {
        return of(WorkspaceBuild.of(project));
    }

    public static synchronized ProjectSession of(WorkspaceBuild build) {
        SESSIONS.keySet().removeIf(Files::notExists);
        return SESSIONS.computeIfAbsent(build.root(), root -> {
            ProjectSession session = new ProjectSession(root);
            session.addListener(() -> LISTENERS.forEach(listener -> listener.accept(root)));
            return session;
        });
    }

    /** The listener is given a build's root, on any thread, after each operation that may have stored something. */
    public static void addListener(Consumer<Path> listener) {
        LISTENERS.add(listener);
    }

    public static void removeListener(Consumer<Path> listener) {
        LISTENERS.remove(listener);
    }
}
