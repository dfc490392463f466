package dev.barbell.core.report;

import com.google.common.collect.Lists;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.report.diagram.CriticalPathDiagram;
import dev.barbell.core.report.diagram.RiskDiagram;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.DiversityAdvice;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.model.verdicts.Grade;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's findings on one page that loads nothing else and runs no script. */
public record HtmlReport(
        RecordingAnalysis analysis,
        TestOrder order,
        CoverageSummary coverage,
        @Nullable ReliabilityTables reliability) {
    private static final String HEAD = """
            <!DOCTYPE html>
            <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
            <style>
            :root { color-scheme: light dark; }
            body { font: 15px/1.45 system-ui, sans-serif; max-width: 110rem; margin: 0 auto; padding: 1rem 3vw 3rem; }
            p, li, summary, h1 { overflow-wrap: anywhere; }
            p, .steps { max-width: 70rem; }
            nav { display: flex; flex-wrap: wrap; gap: 0 1.2rem; }
            h2 { margin-top: 2.2rem; }
            .note { border-left: 4px solid #E69F00; padding-left: .7rem; }
            .box { max-height: 28rem; overflow: auto; border: 1px solid #8885; border-radius: 4px; }
            table { border-collapse: collapse; width: 100%; font-size: 13px; }
            th { position: sticky; top: 0; background: Canvas; box-shadow: 0 1px #8888; }
            th, td { text-align: left; vertical-align: top; padding: .25rem .5rem; }
            td.long { overflow-wrap: anywhere; min-width: 11rem; }
            .n { text-align: right; font-variant-numeric: tabular-nums; }
            td.n { white-space: nowrap; }
            tbody tr:nth-child(even) { background: #8881; }
            figure { margin: 0; overflow: auto; }
            .whole svg { max-width: 100%; height: auto; }
            summary { cursor: pointer; }
            .source { overflow: auto; }
            .source ol { font: 13px/1.4 monospace; padding-left: 4rem; width: max-content; min-width: 90%; }
            .source li { white-space: pre; tab-size: 4; }
            .source li::before { content: attr(data-sign); display: inline-block; width: 4.5rem; }
            .source li::marker { color: #888; }
            .covered { background: #2a24; } .partly { background: #ec05; } .missed { background: #e335; }
            .due, .unprobed { background: #8884; }
            </style>
            """;

    private record Section(String id, String title, Consumer<HtmlPage> content) {}

    public String page(String project) {
        List<CoverageNode> files = CoverageNode.childrenOf(coverage.packages());
        List<Section> sections = List.of(
                new Section("summary", "Summary", html -> summary(html, files)),
                new Section("ranking", "Ranking", this::ranking),
                new Section("curve", "Risk curve", this::curve),
                new Section("network", "Risk network", this::network),
                new Section(
                        "coverage",
                        "Coverage",
                        html -> html.paragraph(coverage.sentence() + " Files with most risk in missed code come first.")
                                .table(files, CoverageColumns.ALL, "barbell coverage --format csv")
                                .notes(coverage.notes())),
                new Section("paths", "Untested paths", this::paths),
                new Section("redundant", "Redundant tests", this::verdicts),
                new Section("diversity", "Diversity", this::diversity),
                new Section("mutants", "Mutants", this::mutants),
                new Section("reliability", "Reliability", this::reliability),
                new Section("sources", "Sources", html -> new HtmlSources(coverage.lineCoverage(), html).add(files)));
        HtmlPage html = new HtmlPage()
                .markup(HEAD)
                .element("title", "", "Barbell: " + project)
                .markup("</head><body>\n");
        html.element("h1", "", "Barbell: " + project).markup("<nav>");
        sections.forEach(section -> html.element("a", " href='#" + section.id() + "'", section.title())
                .markup("\n"));
        html.markup("</nav>\n");
        sections.forEach(
                section -> section.content().accept(html.element("h2", " id='" + section.id() + "'", section.title())));
        return html.markup("</body></html>\n").toString();
    }

    private void summary(HtmlPage html, List<CoverageNode> files) {
        long failed = order.tests().stream()
                .filter(test -> test.getOutcome() == Outcome.FAILED)
                .count();
        html.paragraph(NumberFormats.count(order.tests().size(), "test method") + " in "
                        + NumberFormats.duration(new VerdictSummary(analysis).allSeconds()) + ", of which "
                        + (failed == 0 ? "none" : failed) + " failed when last run. " + coverage.sentence())
                .notes(order.notes());
        List<NextSteps.Step> steps = new NextSteps(analysis, coverage, files).mostWorthDoing();
        if (steps.isEmpty()) {
            html.paragraph("Barbell has found nothing to improve.");
            return;
        }
        html.element("h3", "", "Most worth doing").markup("<ol class='steps'>");
        steps.forEach(step -> html.markup("<li>")
                .element("span", "", step.text() + " ")
                .element("a", " href='#" + step.section() + "'", "More")
                .markup("</li>\n"));
        html.markup("</ol>\n");
    }

    private void ranking(HtmlPage html) {
        html.paragraph(order.summary()).table(order.tests(), RankingColumns.TESTS, "barbell rank");
    }

    private void curve(HtmlPage html) {
        List<Double> covered = Stream.concat(
                        Stream.of(0.0), order.tests().stream().map(RankedTest::getCovered))
                .toList();
        LineChart chart = new LineChart(
                "Risk covered",
                "Share of the tests",
                List.of(new LineChart.Curve(order.strategy().toString(), covered)));
        html.markup("<figure class='whole'>" + LineChart.svg(List.of(chart)) + "</figure>\n");
    }

    private void network(HtmlPage html) {
        RiskDiagram part = RiskDiagram.ofClasses(order.model(), node -> true, RiskDiagram.FEW);
        html.paragraph(part.caption()).figure("", part.diagram());
    }

    private void paths(HtmlPage html) {
        PathSummary summary = PathSummary.of(analysis.paths());
        html.paragraph(summary.sentence() + " New branches in the riskiest classes come first.")
                .table(PathSummary.leadingIn(analysis.paths()), PathColumns.PIECES, "barbell paths --format csv")
                .notes(summary.notes());
    }

    private void diversity(HtmlPage html) {
        Diversity diversity = analysis.diversity();
        DiversityTables tables = new DiversityTables(analysis, diversity, diversity.project());

        html.paragraph(
                        new DiversityAdvice(diversity, diversity.project()).summary()
                                + " π is 0 where all tests push the code the same way, and 1 where half push it the opposite way. No input may exist for a suggestion.")
                .table(tables.hotSpots(), DiversityColumns.HOT_SPOTS, "barbell diversity --format json")
                .paragraph("By file:")
                .table(tables.parts(CodeScope.Level.FILE), DiversityColumns.FILES, "barbell diversity --format json");
    }

    private void mutants(HtmlPage html) {
        MutantTables tables = new MutantTables(analysis, name -> true);
        if (tables.mutants().isEmpty()) {
            html.paragraph(tables.sentence() + " 'barbell mutate' makes them.").notes(tables.notes());
            return;
        }
        String command = "barbell mutate --format json";
        html.paragraph(tables.sentence() + " The survivors, riskiest first:")
                .table(tables.survivors(), MutantColumns.SURVIVORS, command)
                .paragraph("What only one test kills:")
                .table(tables.soleKills(), MutantColumns.SOLE_KILLS, command)
                .paragraph("The matrix, a mutant to a row:")
                .table(Lists.transform(tables.mutants(), tables::row), MutantColumns.ALL, command)
                .notes(tables.notes());
    }

    private void verdicts(HtmlPage html) {
        VerdictSummary summary = new VerdictSummary(analysis);
        List<RedundancyVerdict> slowestFirst = summary.graded(Grade.REDUNDANT).stream()
                .sorted(Comparator.comparingDouble(verdict -> -verdict.getTest().getSeconds()))
                .toList();
        html.paragraph(summary.saving() + " " + summary.sentence())
                .table(slowestFirst, VerdictSummary.COLUMNS, "barbell redundant")
                .notes(summary.notes());
    }

    private void reliability(HtmlPage html) {
        ReliabilityTables tables = reliability;
        if (tables == null) {
            html.paragraph("The recorded code has no priorities yet. 'barbell reliability' works them out.");
            return;
        }
        CriticalPathDiagram graph = CriticalPathDiagram.of(tables.path(), tables.methods(), CriticalPathDiagram.FEW);
        html.paragraph("Methods by priority:")
                .table(
                        tables.methods(),
                        ReliabilityColumns.ofMethods(tables::isOnPath),
                        "barbell reliability --format csv")
                .paragraph(tables.pathSentence() + " " + graph.caption())
                .figure(" class='whole'", graph.diagram())
                .paragraph("Its variables by relative importance. " + tables.campaignSentence() + " "
                        + tables.forecast().sentence())
                .table(
                        tables.variables(),
                        ReliabilityColumns.VARIABLES,
                        "barbell reliability --table variables --format csv")
                .notes(tables.notes());
        if (!tables.unnoticed().isEmpty()) {
            html.paragraph("These faults changed the flow while their test passed:")
                    .table(tables.unnoticed(), ReliabilityColumns.TRIALS, "barbell inject --list");
        }
    }
}
