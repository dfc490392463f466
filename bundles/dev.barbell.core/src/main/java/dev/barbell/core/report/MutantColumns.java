package dev.barbell.core.report;

import static dev.barbell.core.report.Column.count;
import static dev.barbell.core.report.Column.name;
import static dev.barbell.core.report.Column.text;

import dev.barbell.core.report.MutantTables.Row;
import dev.barbell.model.program.ShortNames;
import java.util.List;
import java.util.stream.Collectors;

/** The columns of {@link MutantTables}. */
public final class MutantColumns {
    private static final int KILLERS_NAMED = 3;
    private static final Column<Row> WHERE = text("Mutant", "Its method and line", 40, Row::where);
    private static final Column<Row> CHANGE = text("Change", "The fault that PIT put in", 60, Row::change);
    private static final Column<Row> RUN_BY = count("Run by", "The tests that run it", Row::coveredBy);

    public static final List<Column<Row>> SURVIVORS = List.of(
            WHERE,
            CHANGE,
            RUN_BY,
            RankingColumns.risk("Risk", "Of its class", Row::risk).notIn(Column.Output.VIEW));

    public static final List<Column<Row>> SOLE_KILLS = List.of(
            name(
                    "Test",
                    "Without it, the mutant would survive",
                    50,
                    row -> row.killedBy().get(0)),
            WHERE,
            CHANGE,
            RUN_BY);

    public static final List<Column<Row>> ALL = List.of(
            WHERE,
            CHANGE,
            text("Status", "How the tests took it", 9, Row::status),
            RUN_BY,
            text("Killed by", "The tests that fail on it", 80, MutantColumns::killersOf));

    private MutantColumns() {}

    private static String killersOf(Row row) {
        int more = row.killedBy().size() - KILLERS_NAMED;
        return row.killedBy().stream()
                        .limit(KILLERS_NAMED)
                        .map(ShortNames::withoutPackages)
                        .collect(Collectors.joining(", "))
                + (more > 0 ? " and " + more + " more" : "");
    }
}
