package dev.barbell.core.report;

import dev.barbell.core.analysis.FailureClues;
import dev.barbell.core.diagnosis.Diagnosis;
import dev.barbell.model.program.ShortNames;
import java.util.List;

/** The columns of a table of failures and their causes. */
public final class FailureColumns {
    public static final List<Column<Diagnosis>> ALL = List.of(
            Column.name("Test", "The test that failed in its last run", 70, Diagnosis::id)
                    .field("id"),
            Column.text(
                            "Cause",
                            "An edit, an earlier test, or chance. A question mark says that no rerun has proved it",
                            9,
                            (Diagnosis failure) -> failure.cause().label()
                                    + (failure.proved() || failure.cause() == Diagnosis.Cause.UNKNOWN ? "" : "?"))
                    .notIn(Column.Output.CSV),
            Column.field("cause", failure -> failure.cause().label()),
            Column.field("proved", Diagnosis::proved),
            Column.text("Suspect", "The likeliest edit, test or statement", 40, FailureColumns::suspectOf)
                    .field("suspect"));

    private FailureColumns() {}

    private static String suspectOf(Diagnosis failure) {
        String polluter = failure.polluter();
        return polluter != null
                ? ShortNames.withoutPackages(polluter)
                : failure.likeliest().map(FailureClues.SuspectLine::inShort).orElse("");
    }
}
