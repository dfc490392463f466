package dev.barbell.ui.launch;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.model.order.Strategy;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jdt.core.IJavaProject;

/** The strategy that the user has chosen for a project, which its view shows and its runs follow. */
public final class ChosenStrategy {
    private static final Map<String, Strategy> BY_PROJECT = new ConcurrentHashMap<>();

    private ChosenStrategy() {}

    /** It holds until the workbench is closed. */
    public static void set(IJavaProject project, Strategy strategy) {
        BY_PROJECT.put(project.getElementName(), strategy);
    }

    /** With that of the project's settings, if none is chosen. */
    public static OrderRequest request(IJavaProject project) {
        return OrderRequest.of(BY_PROJECT.get(project.getElementName()));
    }
}
