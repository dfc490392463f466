package dev.barbell.cli.diversity;

import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.analysis.NameLookup;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.DiversityTables;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.diversity.BranchCounts;
import dev.barbell.model.diversity.CountMatrix;
import dev.barbell.model.diversity.Decision;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.DiversityAdvice;
import dev.barbell.model.diversity.DiversityVectors;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Prints the angle between two tests, and their counts wherever one of them came. */
record AngleListing(Json json) {
    record Json(
            List<String> tests, @Nullable Double angle, String summary, List<Row> conditionals, List<String> notes) {}

    record Row(String file, int line, Cell first, Cell second) {}

    record Cell(long timesTrue, long timesFalse, double diversity) {
        String text() {
            return timesTrue + timesFalse == 0
                    ? "not reached"
                    : timesTrue + "/" + timesFalse + " = " + DiversityAdvice.figure(diversity);
        }
    }

    static AngleListing of(DiversityTables tables, List<String> names, List<String> notes) {
        Diversity diversity = tables.diversity();
        CountMatrix matrix = diversity.matrix();
        NameLookup lookup = new NameLookup(tables.analysis().recording());
        List<Integer> tests =
                names.stream().map(lookup::test).map(matrix.tests()::indexOf).toList();
        List<Row> rows = new ArrayList<>();
        for (int number : tables.scope().decisions()) {
            List<BranchCounts> counts =
                    tests.stream().map(matrix.column(number)::of).toList();
            if (counts.stream().anyMatch(BranchCounts::reached)) {
                List<Cell> cells = counts.stream()
                        .map(each -> new Cell(each.whenTrue(), each.whenFalse(), diversity.valueOf(each)))
                        .toList();
                Decision decision = matrix.decisions().get(number);
                rows.add(new Row(decision.place().file().path(), decision.line(), cells.get(0), cells.get(1)));
            }
        }
        DiversityVectors vectors = diversity.vectors(tables.scope());
        OptionalDouble angle = vectors.angle(tests.get(0), tests.get(1));
        String summary = angle.isPresent()
                ? String.format(
                        Locale.ROOT,
                        "The angle is %.3f°. At 0° two tests push the code the same way, and at 180° the opposite way.",
                        angle.getAsDouble())
                : whyNone(diversity, vectors, tests);
        return new AngleListing(new Json(
                tests.stream().map(diversity::idOf).toList(), DiversityTables.orNull(angle), summary, rows, notes));
    }

    private static String whyNone(Diversity diversity, DiversityVectors vectors, List<Integer> tests) {
        int without = tests.stream()
                .filter(test -> vectors.angle(test, test).isEmpty())
                .findFirst()
                .orElseThrow();
        return "There is no angle: " + diversity.idOf(without)
                + (vectors.testsByLikeness().contains(without)
                        ? " makes every conditional true as often as false, so its vector is all zeros."
                        : " reaches no conditional of the scope.");
    }

    Printout in(Format format) {
        List<String> tests = json.tests();
        Printout text = terminal -> {
            terminal.table(new ResultTable<>(
                    json.conditionals(),
                    List.of(
                            Column.text(
                                    "Conditional", "", 30, row -> FilenameUtils.getName(row.file()) + ":" + row.line()),
                            Column.text(
                                    terminal.name(tests.get(0)),
                                    "",
                                    30,
                                    row -> row.first().text()),
                            Column.text(
                                    terminal.name(tests.get(1)),
                                    "",
                                    30,
                                    row -> row.second().text()))));
            terminal.line(json.summary());
        };
        return format.of(
                text,
                () -> json,
                Format.oneRow(
                        List.of("first", "second", "angle"),
                        tests.get(0),
                        tests.get(1),
                        Objects.requireNonNullElse(json.angle(), "")),
                format == Format.CSV && json.angle() == null
                        ? Stream.concat(Stream.of(json.summary()), json.notes().stream())
                                .toList()
                        : json.notes());
    }
}
