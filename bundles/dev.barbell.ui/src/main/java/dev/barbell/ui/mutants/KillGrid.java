package dev.barbell.ui.mutants;

import com.google.common.collect.Lists;
import dev.barbell.core.report.MutantTables;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestKey;
import dev.barbell.ui.widgets.CellGrid;
import dev.barbell.ui.widgets.CellGrid.Cell;
import dev.barbell.ui.widgets.CellGrid.Heading;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The mutants of one class against the tests that run any of them, those that kill most first. */
final class KillGrid {
    private KillGrid() {}

    static CellGrid.Cells of(MutantTables tables, String className, Consumer<String> openTest, SourceOpener sources) {
        List<Mutant> mutants = tables.mutants().stream()
                .filter(mutant -> mutant.className().equals(className))
                .toList();
        Map<TestKey, Integer> kills = new TreeMap<>();
        mutants.forEach(mutant -> mutant.coveredBy().forEach(test -> kills.putIfAbsent(test, 0)));
        mutants.forEach(mutant -> mutant.killedBy().forEach(test -> kills.merge(test, 1, Integer::sum)));
        List<TestKey> tests = new ArrayList<>(kills.keySet());
        tests.sort(Comparator.comparing(test -> -kills.getOrDefault(test, 0)));
        return new CellGrid.Cells(
                Lists.transform(
                        Lists.transform(tests, tables::idOf),
                        id -> new Heading(ShortNames.withoutPackages(id), "", () -> openTest.accept(id))),
                Lists.transform(
                        mutants,
                        each -> new Heading(
                                each.title(), "" + each.line(), () -> sources.openLine(className, each.line()))),
                "Mutant on line",
                "× kills, · misses, ? unknown. Line",
                (row, column) -> cellOf(mutants.get(column), tests.get(row)));
    }

    private static Optional<Cell> cellOf(Mutant mutant, TestKey test) {
        if (mutant.killedBy().contains(test)) {
            return Optional.of(new Cell(CellGrid.BLUE, "kills", "×", "kills it"));
        } else if (mutant.isUnknownFor(test)) {
            return Optional.of(
                    new Cell(CellGrid.GREY, "unknown", "?", "unknown, as it timed out or could not be tried"));
        }
        Cell missed =
                new Cell(mutant.survives() ? CellGrid.ORANGE : CellGrid.GREY, "misses", "·", "runs it and passes");
        return mutant.coveredBy().contains(test) ? Optional.of(missed) : Optional.empty();
    }
}
