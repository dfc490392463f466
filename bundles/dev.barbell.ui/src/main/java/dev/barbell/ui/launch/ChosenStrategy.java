package dev.barbell.ui.launch;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.model.order.Strategy;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The strategy that the user has chosen for a project, which its view shows and its runs follow. */
public final class ChosenStrategy {
    private static final Map<Path, Strategy> BY_ROOT = new ConcurrentHashMap<>();

    private ChosenStrategy() {}

    /** It holds until the workbench is closed. */
    public static void set(WorkspaceBuild build, Strategy strategy) {
        BY_ROOT.put(build.root(), strategy);
    }

    /** With that of the project's settings, if none is chosen. */
    public static OrderRequest request(WorkspaceBuild build) {
        return OrderRequest.of(BY_ROOT.get(build.root()));
    }
}
