package dev.barbell.ui.zest;

import dev.barbell.core.report.diagram.DiagramLayout;
import dev.barbell.ui.graph.GcPainter;
import java.util.List;
import org.eclipse.draw2d.AbstractRouter;
import org.eclipse.draw2d.Connection;
import org.eclipse.draw2d.geometry.PointList;

/** Gives a connection the route that ELK found. */
final class FixedRouter extends AbstractRouter {
    private final int[] coordinates;

    FixedRouter(List<DiagramLayout.Point> route) {
        coordinates = GcPainter.coordinates(route);
    }

    @Override
    public void route(Connection connection) {
        connection.setPoints(new PointList(coordinates.clone()));
    }
}
