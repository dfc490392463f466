package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jdt.core.IJavaProject;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReliabilityViewTest {
    @AfterEach
    void close() throws Exception {
        Workbench.closeAll();
    }

    @Test
    void aCampaignPutsMeasuredFiguresBesideThePredictedOnes() throws Exception {
        IJavaProject project = Projects.example("lamp", "lamp");
        Workbench.choose(project, "Analyze Reliability");
        assertEquals(
                List.of("Lamp#press(int) yes", "Relay#flip(boolean) yes", "Lamp#watts(int) "),
                Workbench.rows("Methods", "Method", "On path"));
        assertEquals(List.of("–", "–", "–", "–"), Workbench.rows("Variables", "Measured place"));
        assertTrue(guard(project).contains("predicted to be number 1 of 4"), guard(project));

        Workbench.press("&Inject Faults...");
        Workbench.pressInDialog("Inject Faults", "&Inject");
        Workbench.awaitJobs();

        assertTrue(Workbench.rows("Variables", "Variable", "Classes", "Reads")
                .containsAll(List.of("lit in Lamp 2 11", "state in Relay.flip 2 10")));
        assertTrue(Arrays.stream(DebugPlugin.getDefault().getLaunchManager().getLaunches())
                .allMatch(ILaunch::hasChildren));
        assertEquals(200, Workbench.table("Trials").getItemCount());
        assertTrue(guard(project).contains("measured as number 1 of 4"), guard(project));
    }

    private static String guard(IJavaProject project) throws CoreException {
        IMarker[] markers = project.getProject().findMarkers("dev.barbell.ui.guard", false, IResource.DEPTH_INFINITE);
        assertEquals(1, markers.length);
        return markers[0].getAttribute(IMarker.MESSAGE, "");
    }
}
