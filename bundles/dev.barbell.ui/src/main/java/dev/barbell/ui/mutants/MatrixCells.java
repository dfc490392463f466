package dev.barbell.ui.mutants;

import dev.barbell.core.report.MutantTables;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestKey;
import dev.barbell.ui.widgets.CellGrid;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The mutants of one class against the tests that run any of them, those that kill most first. */
record MatrixCells(
        MutantTables tables, List<Mutant> mutants, List<TestKey> tests, Consumer<String> openTest, SourceOpener sources)
        implements CellGrid.Cells {
    static MatrixCells of(MutantTables tables, String className, Consumer<String> openTest, SourceOpener sources) {
        List<Mutant> mutants = tables.mutants().stream()
                .filter(mutant -> mutant.className().equals(className))
                .toList();
        Map<TestKey, Integer> kills = new TreeMap<>();
        mutants.forEach(mutant -> mutant.coveredBy().forEach(test -> kills.putIfAbsent(test, 0)));
        mutants.forEach(mutant -> mutant.killedBy().forEach(test -> kills.merge(test, 1, Integer::sum)));
        List<TestKey> tests = kills.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
        return new MatrixCells(tables, mutants, tests, openTest, sources);
    }

    @Override
    public int rows() {
        return tests.size();
    }

    @Override
    public int columns() {
        return mutants.size();
    }

    @Override
    public String rowName(int row) {
        return ShortNames.withoutPackages(tables.idOf(tests.get(row)));
    }

    @Override
    public String columnName(int column) {
        return mutants.get(column).title();
    }

    @Override
    public String columnLabel(int column) {
        return Integer.toString(mutants.get(column).line());
    }

    @Override
    public String legend(boolean wide) {
        return wide ? "Mutant on line" : "× kills, · misses, ? unknown. Line";
    }

    @Override
    public Optional<CellGrid.Cell> at(int row, int column) {
        Mutant mutant = mutants.get(column);
        TestKey test = tests.get(row);
        if (mutant.killedBy().contains(test)) {
            return Optional.of(new CellGrid.Cell(CellGrid.BLUE, "kills", "×", "kills it"));
        } else if (mutant.isUnknownFor(test)) {
            return Optional.of(
                    new CellGrid.Cell(CellGrid.GREY, "unknown", "?", "unknown, as it timed out or could not be tried"));
        }
        return mutant.coveredBy().contains(test)
                ? Optional.of(new CellGrid.Cell(
                        mutant.survives() ? CellGrid.ORANGE : CellGrid.GREY, "misses", "·", "runs it and passes"))
                : Optional.empty();
    }

    @Override
    public void openRow(int row) {
        openTest.accept(tables.idOf(tests.get(row)));
    }

    @Override
    public void openColumn(int column) {
        sources.openLine(
                ShortNames.topLevel(mutants.get(column).className()),
                mutants.get(column).line());
    }
}
