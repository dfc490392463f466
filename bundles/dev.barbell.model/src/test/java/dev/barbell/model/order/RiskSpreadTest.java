package dev.barbell.model.order;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.analysis.AnalysisFactory;
import dev.barbell.model.analysis.RankedTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RiskSpreadTest {
    @Test
    void testsWithoutRiskStandApartAndTheLargestIsInTheLastBin() {
        List<RankedTest> tests = Stream.of(0.0, 0.1, 0.2, 0.6, 1.0)
                .map(risk -> {
                    RankedTest test = AnalysisFactory.eINSTANCE.createRankedTest();
                    test.setRisk(risk);
                    return test;
                })
                .toList();

        assertThat(RiskSpread.of(tests, 4)).isEqualTo(new RiskSpread(1, List.of(2, 0, 1, 1), 0.2, 1.0));
        assertThat(RiskSpread.of(List.of(), 2)).isEqualTo(new RiskSpread(0, List.of(0, 0), 0, 0));
    }
}
