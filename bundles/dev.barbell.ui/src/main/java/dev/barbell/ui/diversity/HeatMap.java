package dev.barbell.ui.diversity;

import com.google.common.collect.Lists;
import dev.barbell.model.diversity.BranchCounts;
import dev.barbell.model.diversity.CountMatrix;
import dev.barbell.model.diversity.Decision;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.ui.widgets.CellGrid;
import dev.barbell.ui.widgets.CellGrid.Cell;
import dev.barbell.ui.widgets.CellGrid.Heading;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.ui.themes.ColorUtil;

/** Tests against conditionals, both by their numbers. */
final class HeatMap {
    private HeatMap() {}

    static CellGrid.Cells of(
            Diversity diversity,
            List<Integer> tests,
            List<Integer> decisions,
            Consumer<RecordedTest> openTest,
            Consumer<Decision> open) {
        CountMatrix matrix = diversity.matrix();
        return new CellGrid.Cells(
                Lists.transform(
                        tests,
                        test -> new Heading(
                                ShortNames.withoutPackages(diversity.idOf(test)),
                                "",
                                () -> openTest.accept(matrix.tests().get(test)))),
                Lists.transform(
                        Lists.transform(decisions, matrix.decisions()::get),
                        each -> new Heading(
                                each.kind().label() + " at " + each.where(),
                                "" + each.line(),
                                () -> open.accept(each))),
                "True/false on line",
                "+ true, − false, = even. Line",
                (row, column) -> Optional.of(
                                matrix.column(decisions.get(column)).of(tests.get(row)))
                        .filter(BranchCounts::reached)
                        .map(HeatMap::cellOf));
    }

    private static Cell cellOf(BranchCounts counts) {
        double value = counts.diversity();
        RGB colour = value > 0 ? CellGrid.BLUE : CellGrid.ORANGE;
        return new Cell(
                ColorUtil.blend(colour, CellGrid.GREY, (int) Math.round(100 * Math.abs(value))),
                counts.toString(),
                value == 0 ? "=" : value > 0 ? "+" : "−",
                BranchCountMiningProvider.inWords(counts));
    }
}
