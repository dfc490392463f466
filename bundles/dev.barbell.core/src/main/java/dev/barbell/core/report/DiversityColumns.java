package dev.barbell.core.report;

import static dev.barbell.core.report.Column.Output.REPORT;
import static dev.barbell.core.report.Column.Output.TERMINAL;
import static dev.barbell.core.report.Column.Output.VIEW;
import static dev.barbell.core.report.Column.count;
import static dev.barbell.core.report.Column.field;
import static dev.barbell.core.report.Column.name;
import static dev.barbell.core.report.Column.number;
import static dev.barbell.core.report.Column.text;

import dev.barbell.core.report.DiversityTables.Dependent;
import dev.barbell.core.report.DiversityTables.Hot;
import dev.barbell.core.report.DiversityTables.Part;
import dev.barbell.core.report.DiversityTables.Site;
import dev.barbell.model.diversity.DiversityAdvice;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;

/** The columns of {@link DiversityTables}. */
public final class DiversityColumns {
    private static final String PI = "0 if all tests push it the same way, and 1 if half push it the opposite way";

    public static final List<Column<Hot>> HOT_SPOTS = List.of(
            text(
                            "Method",
                            "Many tests push it much the same way",
                            40,
                            (Hot hot) -> hot.scope().name())
                    .shownAs(hot -> ShortNames.withoutPackages(hot.scope().name()))
                    .field("method"),
            field("file", hot -> hot.first().place().file().path()),
            count("Line", "Of its first conditional", (Hot hot) -> hot.first().line())
                    .field("line")
                    .notIn(VIEW),
            field("conditionals", hot -> hot.scope().decisions().size()),
            count(
                            "Tests",
                            "Those that push its conditions one way or the other",
                            (Hot hot) -> hot.spot().spread().withAngle())
                    .field("tests"),
            count(
                            "Alike",
                            "The most tests that push it in exactly the same way",
                            (Hot hot) -> hot.spot().spread().alike())
                    .field("alike")
                    .notIn(VIEW),
            number("π", PI, (Hot hot) -> hot.spot().pi(), DiversityAdvice::figure)
                    .wide(5)
                    .field("pi")
                    .notIn(VIEW),
            Column.share(
                    "Alike",
                    "How alike its tests are: 100% if all take its branches in the same way",
                    (Hot hot) -> 1 - hot.spot().pi()),
            RankingColumns.risk("Risk", "Of its class", (Hot hot) -> hot.spot().risk())
                    .field("risk")
                    .notIn(VIEW),
            number(
                            "Heat",
                            "Grows with the class's risk, the number of tests and 1 − π",
                            (Hot hot) -> hot.spot().heat(),
                            heat -> NumberFormats.fixed(heat, 2))
                    .wide(5)
                    .field("heat")
                    .notIn(TERMINAL, REPORT, VIEW),
            text(
                            "Suggestion",
                            "How a new test could differ",
                            80,
                            (Hot hot) -> hot.advice().suggestion().orElse("None: no test's opposite would raise π"))
                    .notIn(VIEW),
            field("suggestion", hot -> hot.advice().suggestion().orElse(null)));

    public static final List<Column<Site>> CONDITIONALS = List.of(
            text("Conditional", "Its kind and place", 39, (Site site) -> site.kind() + " at " + site.where())
                    .notIn(VIEW),
            text(
                            "",
                            "",
                            50,
                            (Site site) ->
                                    Objects.requireNonNullElse(site.code(), site.kind()) + "  (" + site.where() + ")")
                    .titled("Condition", "Its code and place"),
            count("Tests", "Those that reach it", Site::tests),
            count("True", "In all tests together", Site::timesTrue).wide(8),
            count("False", "In all tests together", Site::timesFalse).wide(8),
            number("Diversity", "From −1, always false, to 1, always true", Site::diversity, DiversityAdvice::figure)
                    .notIn(VIEW),
            number(
                            "Data diversity",
                            "Distinct values for each test that reaches it",
                            Site::dataDiversity,
                            DiversityAdvice::figure)
                    .notIn(VIEW),
            number(
                            "Deviation",
                            "The standard deviation of the tests' values",
                            Site::standardDeviation,
                            DiversityAdvice::figure)
                    .notIn(VIEW),
            count("", "", Site::distinctValues).titled("Ways", "The different mixes of true and false among its tests"),
            text("Method", "The one that it is in", 40, (Site site) -> ShortNames.ofMethod(site.method()))
                    .notIn(VIEW));

    public static final List<Column<Part>> FILES = List.of(
            number("π", PI, Part::pi, DiversityAdvice::figure),
            number("Data diversity", "The mean of its conditionals'", Part::dataDiversity, DiversityAdvice::figure),
            count("Tests", "Those that reach a conditional in it", Part::tests),
            count("Reached", "The conditionals that a test reaches", Part::reached),
            count("Conditionals", "All of them", Part::conditionals),
            text("File", "Of main code", 40, file -> FilenameUtils.getName(file.name())));

    public static final List<Column<Dependent>> DEPENDENT_TESTS = List.of(
            name("Dependent test", "It takes the branches in no way of its own", 60, Dependent::id),
            text("Its vector is", "Within this scope", 61, Dependent::how));

    private DiversityColumns() {}
}
