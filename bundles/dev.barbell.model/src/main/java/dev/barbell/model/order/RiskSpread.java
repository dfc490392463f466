package dev.barbell.model.order;

import dev.barbell.model.analysis.RankedTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * How risk is spread over the tests.
 *
 * @param riskless the tests with no risk, which are in no bin
 * @param bins how many tests fall into each equal step from zero up to the largest risk
 */
public record RiskSpread(int riskless, List<Integer> bins, double median, double largest) {
    public static RiskSpread of(List<RankedTest> tests, int binCount) {
        DescriptiveStatistics risks = new DescriptiveStatistics(
                tests.stream().mapToDouble(RankedTest::getRisk).toArray());
        List<Integer> bins = new ArrayList<>(Collections.nCopies(binCount, 0));
        if (tests.isEmpty()) {
            return new RiskSpread(0, bins, 0, 0);
        }
        double largest = risks.getMax();
        int riskless = 0;
        for (double risk : risks.getValues()) {
            if (risk > 0) {
                int bin = Math.min(binCount - 1, (int) (risk / largest * binCount));
                bins.set(bin, bins.get(bin) + 1);
            } else {
                riskless++;
            }
        }
        return new RiskSpread(riskless, List.copyOf(bins), risks.getPercentile(50), largest);
    }
}
