package dev.barbell.ui.ranking;

import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.order.RiskSpread;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.widgets.Chart;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;

/** A histogram of the tests' risks. A dashed line marks the selected test. */
final class SpreadChart extends Chart {
    static final int BINS = 16;

    private RiskSpread spread = RiskSpread.of(List.of(), BINS);
    private double selectedRisk = -1;

    SpreadChart(Composite parent) {
        super(parent);
    }

    void show(RiskSpread next) {
        spread = next;
        changed();
    }

    void mark(RankedTest test) {
        selectedRisk = test.getRisk();
        changed();
    }

    private int tallest() {
        return Math.max(1, Collections.max(spread.bins()));
    }

    @Override
    protected Legend legend() {
        return new Legend(
                "Tests by risk",
                Integer.toString(tallest()),
                "0",
                "risk",
                String.format(Locale.ROOT, "%.3g", spread.largest()),
                "The median test has a risk of " + NumberFormats.risk(spread.median()) + " and the riskiest "
                        + NumberFormats.risk(spread.largest()) + ". Left out, with no risk: "
                        + NumberFormats.count(spread.riskless(), "test") + ".");
    }

    @Override
    protected void plot(GC gc, Rectangle area) {
        gc.setBackground(DATA);
        for (int bin = 0; bin < BINS; bin++) {
            int height = (int) Math.ceil((double) area.height * spread.bins().get(bin) / tallest());
            int left = area.x + area.width * bin / BINS + 1;
            int right = area.x + area.width * (bin + 1) / BINS;
            gc.fillRectangle(left, area.y + area.height - height, right - left, height);
        }
        if (selectedRisk >= 0 && spread.largest() > 0) {
            int x = area.x + (int) (area.width * selectedRisk / spread.largest());
            gc.setForeground(MARK);
            gc.setLineWidth(2);
            gc.setLineStyle(SWT.LINE_DASH);
            gc.drawLine(x, area.y, x, area.y + area.height);
        }
    }
}
