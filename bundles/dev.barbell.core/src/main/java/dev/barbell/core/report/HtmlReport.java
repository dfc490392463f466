package dev.barbell.core.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.report.Html.Column;
import dev.barbell.core.report.diagram.Layout;
import dev.barbell.core.report.diagram.Layouter;
import dev.barbell.core.report.diagram.Look;
import dev.barbell.core.report.diagram.RiskDiagram;
import dev.barbell.core.report.diagram.Svg;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.diversity.Advice;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.Scope;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.Names;
import dev.barbell.model.text.Figures;
import dev.barbell.model.verdicts.Grade;
import dev.barbell.model.verdicts.TestVerdict;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's findings on one page that loads nothing else and runs no script. */
public record HtmlReport(
        RecordingAnalysis analysis,
        TestOrder order,
        @Nullable ReliabilityTables reliability) {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
            <style>
            :root { color-scheme: light dark; }
            body { font: 15px/1.45 system-ui, sans-serif; max-width: 80rem; margin: 0 auto; padding: 1rem 2rem 3rem; }
            nav a { margin-right: 1.2rem; }
            h2 { margin-top: 2.2rem; }
            .note { border-left: 4px solid #E69F00; padding-left: .7rem; }
            .box { max-height: 28rem; overflow: auto; border: 1px solid #8885; border-radius: 4px; }
            table { border-collapse: collapse; width: 100%; font-size: 13px; }
            th { position: sticky; top: 0; background: Canvas; box-shadow: 0 1px #8888; }
            th, td { text-align: left; vertical-align: top; padding: .25rem .6rem; overflow-wrap: break-word; }
            td:last-child { min-width: 26rem; }
                    .n { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
            tbody tr:nth-child(even) { background: #8881; }
            figure { margin: 0; overflow: auto; }
            .whole svg { max-width: 100%; height: auto; }
            </style>
            """;

    private static final int KILLERS_NAMED = 3;

    private record Section(String id, String title, Consumer<Html> content) {}

    public String page(String project) {
        List<Section> sections = List.of(
                new Section("ranking", "Ranking", this::ranking),
                new Section("curve", "Risk curve", this::curve),
                new Section("network", "Risk network", this::network),
                new Section("paths", "Untested paths", this::paths),
                new Section("redundant", "Redundant tests", this::verdicts),
                new Section("diversity", "Diversity", this::diversity),
                new Section("mutants", "Mutants", this::mutants),
                new Section("reliability", "Reliability", html -> ReliabilitySection.write(reliability, html)));
        Html html = new Html()
                .markup(HEAD)
                .element("title", "", "Barbell: " + project)
                .markup("</head><body>\n");
        html.element("h1", "", "Barbell: " + project).markup("<nav>");
        sections.forEach(section -> html.element("a", " href='#" + section.id() + "'", section.title())
                .markup("\n"));
        html.markup("</nav>\n").notes(order.notes());
        sections.forEach(
                section -> section.content().accept(html.element("h2", " id='" + section.id() + "'", section.title())));
        return html.markup("</body></html>\n").toString();
    }

    private void ranking(Html html) {
        List<Column<RankedTest>> columns = List.of(
                new Column<>("#", true, test -> Integer.toString(test.getPlace())),
                new Column<>("Test", false, test -> Names.withoutPackages(test.getId())),
                new Column<>("Risk", true, test -> Figures.risk(test.getRisk())),
                new Column<>("Time", true, test -> Figures.duration(test.getSeconds())),
                new Column<>("Outcome", false, RankedTest::getOutcome),
                new Column<>("Reason", false, RankedTest::getReason));
        html.paragraph(RankingTable.summary(order)).table(order.tests(), columns, "barbell rank");
    }

    private void curve(Html html) {
        List<Double> covered = Stream.concat(
                        Stream.of(0.0), order.tests().stream().map(RankedTest::getCovered))
                .toList();
        LineChart chart = new LineChart(
                "Risk covered",
                "Share of the tests",
                List.of(new LineChart.Curve(order.strategy().toString(), covered)));
        html.markup("<figure>" + LineChart.svg(List.of(chart)) + "</figure>\n");
    }

    private void network(Html html) {
        RiskDiagram part = RiskDiagram.ofClasses(order.model(), node -> true, RiskDiagram.FEW, List.of());
        String svg = Svg.of(Layouter.layOut(part.diagram(), Layout.TextSize.SVG), Look.PLAIN, Layout.TextSize.SVG);
        html.paragraph(part.caption()).markup("<figure>" + svg + "</figure>\n");
    }

    private void paths(Html html) {
        List<BodyPaths> bodies = analysis.bodies();
        PathSummary summary = PathSummary.of(bodies);
        List<Column<TakenPiece>> columns = List.of(
                new Column<>("Untested in", false, piece -> piece.region().name()),
                new Column<>("Line", true, piece -> Integer.toString(piece.line())),
                new Column<>("Calls", false, piece -> Ascii.truncate(piece.text(), 80, "…]")),
                new Column<>("A new test must make true", false, piece -> piece.when(Condition::full)));
        html.paragraph(summary.sentence() + " Those in the riskiest classes come first.")
                .table(
                        bodies.stream()
                                .flatMap(body -> body.untested().stream())
                                .toList(),
                        columns,
                        "barbell paths --format csv")
                .notes(summary.notes());
    }

    private void diversity(Html html) {
        Diversity diversity = analysis.diversity();
        DiversityTables tables = new DiversityTables(analysis, diversity, diversity.project());
        List<Column<DiversityTables.Hot>> ofHotSpots = List.of(
                new Column<>("Hot spot", false, spot -> Names.ofMethod(spot.method())),
                new Column<>("Line", true, spot -> Integer.toString(spot.line())),
                new Column<>("Tests", true, spot -> Integer.toString(spot.tests())),
                new Column<>("Alike", true, spot -> Integer.toString(spot.alike())),
                new Column<>("π", true, spot -> Advice.figure(spot.pi())),
                new Column<>("Risk", true, spot -> Figures.risk(spot.risk())),
                new Column<>("Suggestion", false, DiversityTables.Hot::advice));
        List<Column<DiversityTables.Part>> ofFiles = List.of(
                new Column<>("Conditionals", true, file -> Integer.toString(file.conditionals())),
                new Column<>("Reached", true, file -> Integer.toString(file.reached())),
                new Column<>("Tests", true, file -> Integer.toString(file.tests())),
                new Column<>("π", true, file -> DiversityTables.figure(file.pi())),
                new Column<>("Data diversity", true, file -> DiversityTables.figure(file.dataDiversity())),
                new Column<>("File", false, DiversityTables.Part::name));
        html.paragraph(
                        new Advice(diversity, diversity.project()).summary()
                                + " π is 0 where all tests push the code the same way, and 1 where half push it the opposite way. No input may exist for a suggestion.")
                .table(tables.hotSpots(), ofHotSpots, "barbell diversity --format json")
                .paragraph("By file:")
                .table(tables.parts(Scope.Level.FILE), ofFiles, "barbell diversity --format json");
    }

    private void mutants(Html html) {
        MutantTables tables = new MutantTables(analysis, name -> true);
        if (tables.mutants().isEmpty()) {
            html.paragraph(tables.sentence() + " 'barbell mutate' makes them.").notes(tables.notes());
            return;
        }
        Column<MutantTables.Row> where = new Column<>("Mutant", false, MutantTables.Row::where);
        Column<MutantTables.Row> change = new Column<>("Change", false, MutantTables.Row::description);
        Column<MutantTables.Row> runs = new Column<>("Run by", true, row -> Integer.toString(row.coveredBy()));
        Column<MutantTables.Row> killers = new Column<>(
                "Killed by",
                false,
                row -> row.killedBy().stream()
                                .limit(KILLERS_NAMED)
                                .map(Names::withoutPackages)
                                .collect(Collectors.joining(", "))
                        + (row.killedBy().size() > KILLERS_NAMED
                                ? " and " + (row.killedBy().size() - KILLERS_NAMED) + " more"
                                : ""));
        String command = "barbell mutate --format json";
        html.paragraph(tables.sentence() + " The survivors, riskiest first:")
                .table(
                        tables.survivors(),
                        List.of(where, new Column<>("Risk", true, row -> Figures.risk(row.risk())), runs, change),
                        command)
                .paragraph("What only one test kills:")
                .table(tables.soleKills(), List.of(where, change, killers), command)
                .paragraph("The matrix, a mutant to a row:")
                .table(
                        Lists.transform(tables.mutants(), tables::row),
                        List.of(where, change, new Column<>("Status", false, MutantTables.Row::status), runs, killers),
                        command)
                .notes(tables.notes());
    }

    private void verdicts(Html html) {
        VerdictSummary summary = new VerdictSummary(analysis);
        List<Column<TestVerdict>> columns = List.of(
                new Column<>("Test", false, verdict -> Names.withoutPackages(verdict.id())),
                new Column<>(
                        "Time",
                        true,
                        verdict -> Figures.duration(verdict.test().result().seconds())),
                new Column<>("Why", false, verdict -> verdict.sentence(Names::withoutPackages)));
        List<TestVerdict> slowestFirst = summary.graded(Grade.REDUNDANT).stream()
                .sorted(Comparator.comparingDouble(
                        verdict -> -verdict.test().result().seconds()))
                .toList();
        html.paragraph(summary.sentence())
                .table(slowestFirst, columns, "barbell redundant")
                .notes(summary.notes());
    }
}
