package dev.barbell.ui.ranking;

import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.widgets.Chart;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;

/** The share of risk covered as the tests run in order. A dot marks the end of the selected test. */
final class CoverageChart extends Chart {
    private static final int DOT = 9;

    private double[] elapsed = {0};
    private double[] covered = {0};
    private int selected;

    CoverageChart(Composite parent) {
        super(parent);
    }

    void show(List<RankedTest> tests) {
        elapsed = new double[tests.size() + 1];
        covered = new double[tests.size() + 1];
        for (RankedTest test : tests) {
            elapsed[test.getPlace()] = elapsed[test.getPlace() - 1] + test.getSeconds();
            covered[test.getPlace()] = test.getCovered();
        }
        selected = 0;
        changed();
    }

    void mark(RankedTest test) {
        selected = test.getPlace();
        changed();
    }

    private double total() {
        return elapsed[elapsed.length - 1];
    }

    @Override
    protected Legend legend() {
        return new Legend(
                "Risk covered",
                "100%",
                "0",
                "log time",
                NumberFormats.duration(total()),
                String.format(
                        Locale.ROOT,
                        "After place %d and %s, %.0f%% of the risk is covered. The time axis is logarithmic.",
                        selected,
                        NumberFormats.duration(elapsed[selected]),
                        100 * covered[selected]));
    }

    @Override
    protected void plot(GC gc, Rectangle area) {
        IntStream.Builder points = IntStream.builder().add(x(0, area)).add(y(0, area));
        for (int place = 1; place < elapsed.length; place++) {
            // Risk counts as covered when a test ends, so the curve is steps.
            if (y(place, area) != y(place - 1, area) || place == elapsed.length - 1) {
                points.add(x(place, area))
                        .add(y(place - 1, area))
                        .add(x(place, area))
                        .add(y(place, area));
            }
        }
        int[] curve = points.build().toArray();
        gc.setBackground(DATA);
        gc.setAlpha(50);
        gc.fillPolygon(IntStream.concat(IntStream.of(curve), IntStream.of(area.x + area.width, area.y + area.height))
                .toArray());
        gc.setAlpha(255);
        gc.setForeground(DATA);
        gc.setLineWidth(2);
        gc.drawPolyline(curve);
        gc.setBackground(MARK);
        gc.fillOval(x(selected, area) - DOT / 2, y(selected, area) - DOT / 2, DOT, DOT);
    }

    private int x(int place, Rectangle area) {
        return area.x + (total() == 0 ? 0 : (int) (area.width * logTime(elapsed[place]) / logTime(total())));
    }

    /** Nearly all risk is covered in the first moments, which a linear axis would press against its edge. */
    private static double logTime(double seconds) {
        return Math.log1p(seconds * 1000);
    }

    private int y(int place, Rectangle area) {
        return area.y + area.height - (int) (area.height * covered[place]);
    }
}
