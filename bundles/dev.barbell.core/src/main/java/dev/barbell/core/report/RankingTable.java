package dev.barbell.core.report;

import dev.barbell.core.analysis.TestOrder;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.text.Figures;
import java.util.List;

/** A ranking as rows to export, and in a sentence. */
public final class RankingTable {
    public static final List<String> HEADER = List.of("place", "id", "risk", "added", "seconds", "outcome", "reason");

    private RankingTable() {}

    public static List<List<Object>> rows(List<RankedTest> tests) {
        return tests.stream()
                .map(test -> List.<Object>of(
                        test.getPlace(),
                        test.getId(),
                        test.getRisk(),
                        test.getAdded(),
                        test.getSeconds(),
                        test.getOutcome(),
                        test.getReason()))
                .toList();
    }

    public static String summary(TestOrder order) {
        List<RankedTest> tests = order.tests();
        String all = Figures.count(tests.size(), "test method") + " (" + time(tests) + ") in " + order.strategy()
                + " order. ";
        return all
                + tests.stream()
                        .filter(test -> test.getCovered() >= 1)
                        .findFirst()
                        .map(last -> (last.getPlace() == 1 ? "The first" : "The first " + last.getPlace()) + " ("
                                + time(tests.subList(0, last.getPlace()))
                                + (last.getPlace() == 1 ? ") covers" : ") cover")
                                + " all the risk that the suite covers.")
                        .orElse("None covers a risky flow between classes.");
    }

    private static String time(List<RankedTest> tests) {
        return Figures.duration(
                tests.stream().mapToDouble(RankedTest::getSeconds).sum());
    }
}
