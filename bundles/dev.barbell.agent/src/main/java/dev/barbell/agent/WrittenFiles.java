package dev.barbell.agent;

import dev.barbell.protocol.Interval.Reliance;
import dev.barbell.protocol.Interval.Used;
import dev.barbell.protocol.Report;
import java.io.File;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The files and folders that the tests make. They are no inputs, but whoever reads one relies on its maker. */
public final class WrittenFiles {
    /** A file past these counts as an input, which costs only time. */
    private static final int MOST_FILES = 10_000;

    private static final Set<String> REPORTED = ConcurrentHashMap.newKeySet();
    private static final Map<File, SharedState> MADE = new ConcurrentHashMap<>();
    /** The project's files that the running interval has written or deleted. */
    private static final Set<String> TOUCHED = ConcurrentHashMap.newKeySet();

    private static volatile @Nullable ReportSender events;
    private static volatile String prefix = "";

    private WrittenFiles() {}

    static void setProject(File root) {
        prefix = root.getPath() + File.separator;
    }

    /** It hears of the files in the project. */
    public static void reportTo(ReportSender listener) {
        events = listener;
    }

    /** With {@code replaces}, nothing stays of what the file held. */
    static void write(File file, boolean replaces) {
        String path = file.getAbsolutePath();
        ReportSender listener = events;
        if (listener != null && path.startsWith(prefix) && REPORTED.size() < MOST_FILES && REPORTED.add(path)) {
            listener.notice(Report.Notice.Kind.WRITTEN, path);
        }
        note(Used.Kind.WRITTEN, file);
        if (replaces || explain(file) || !file.exists()) {
            make(file);
        }
    }

    static void makeFolder(File folder) {
        if (!folder.exists()) {
            note(Used.Kind.WRITTEN, folder);
            make(folder);
        }
    }

    /**
     * Only for the project's files, as those elsewhere mostly have other names in each run. What the framework writes
     * as it starts is no test's.
     */
    static void note(Used.Kind kind, File file) {
        String path = file.getAbsolutePath();
        if (path.startsWith(prefix) && path.indexOf('\0') < 0 && !InputLog.isFrameworkStarting()) {
            InputLog.add(new UsedInput(kind, path));
            if (kind == Used.Kind.WRITTEN) {
                TOUCHED.add(path);
            }
        }
    }

    static void endInterval() {
        for (Iterator<String> paths = TOUCHED.iterator(); paths.hasNext(); ) {
            String path = paths.next();
            paths.remove();
            if (!JdkCalls.unobserved(new File(path)::exists)) {
                InputLog.add(new UsedInput(Used.Kind.DELETED, path));
            }
        }
    }

    private static void make(File file) {
        if (MADE.size() < MOST_FILES) {
            MADE.putIfAbsent(file.getAbsoluteFile(), new SharedState());
        }
        SharedState state = MADE.get(file.getAbsoluteFile());
        if (state != null && !file.isDirectory()) {
            InputLog.change(state, Reliance.Scope.ALL, "");
        }
    }

    /** Whether the tests have made the file, or a folder above it. The running interval then relies on its maker. */
    static boolean explain(File file) {
        SharedState own = MADE.get(file.getAbsoluteFile());
        if (own != null && file.isFile()) {
            InputLog.relyOn(own);
        }
        for (File above = file.getAbsoluteFile(); above != null; above = above.getParentFile()) {
            if (MADE.containsKey(above)) {
                // Someone else may yet put a file into a folder that the tests have made.
                return own != null || file.exists();
            }
        }
        return false;
    }
}
