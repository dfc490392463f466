package dev.barbell.ui.diversity;

import dev.barbell.model.diversity.BranchCounts;
import dev.barbell.model.diversity.Decision;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.ui.widgets.CellGrid;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.ui.themes.ColorUtil;

/** Tests against conditionals, both by their numbers. */
record HeatMap(
        Diversity diversity,
        List<Integer> tests,
        List<Integer> decisions,
        Consumer<RecordedTest> openTest,
        Consumer<Decision> openConditional)
        implements CellGrid.Cells {
    private Decision decisionAt(int column) {
        return diversity.matrix().decisions().get(decisions.get(column));
    }

    @Override
    public int rows() {
        return tests.size();
    }

    @Override
    public int columns() {
        return decisions.size();
    }

    @Override
    public String rowName(int row) {
        return ShortNames.withoutPackages(diversity.idOf(tests.get(row)));
    }

    @Override
    public String columnName(int column) {
        return decisionAt(column).kind().label() + " at " + decisionAt(column).where();
    }

    @Override
    public String columnLabel(int column) {
        return Integer.toString(decisionAt(column).line());
    }

    @Override
    public String legend(boolean wide) {
        return wide ? "True/false on line" : "+ true, − false, = even. Line";
    }

    @Override
    public Optional<CellGrid.Cell> at(int row, int column) {
        BranchCounts counts = diversity.matrix().column(decisions.get(column)).of(tests.get(row));
        double value = counts.diversity();
        return Optional.of(counts)
                .filter(BranchCounts::reached)
                .map(reached -> new CellGrid.Cell(
                        ColorUtil.blend(value > 0 ? CellGrid.BLUE : CellGrid.ORANGE, CellGrid.GREY, (int)
                                Math.round(100 * Math.abs(value))),
                        counts.toString(),
                        value == 0 ? "=" : value > 0 ? "+" : "−",
                        BranchCountMiningProvider.inWords(counts)));
    }

    @Override
    public void openRow(int row) {
        openTest.accept(diversity.matrix().tests().get(tests.get(row)));
    }

    @Override
    public void openColumn(int column) {
        openConditional.accept(decisionAt(column));
    }
}
