package dev.barbell.cli.coverage;

import dev.barbell.cli.command.ExitCodes;
import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.LineCoverage;
import dev.barbell.core.change.GitRevision;
import dev.barbell.core.change.Revision;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.CoverageColumns;
import dev.barbell.core.report.CoverageNode;
import dev.barbell.core.report.CoverageSummary;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.coverage.CoverageCounts;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "coverage",
        description = "Show which lines and branches the tests cover, or only the changed ones. It runs no test.")
public final class CoverageCommand extends FormattedCommand {
    private static final int USUAL_ROWS = 30;
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    private record Json(
            int lines,
            int coveredLines,
            int unknownLines,
            int branches,
            int coveredBranches,
            int dueTests,
            ResultTable<CoverageNode> files,
            List<String> notes) {}

    @Option(
            names = "--since",
            paramLabel = "REVISION",
            description = "Only the lines that differ from where the branch left this Git revision.")
    private @Nullable String since;

    @Option(
            names = "--fail-under",
            paramLabel = "PERCENT",
            converter = Percentage.class,
            description = "Exit with 1 if fewer of the lines are covered, or if any is unknown.")
    private @Nullable BigDecimal least;

    @Mixin
    private final CoverageFiles outputs = new CoverageFiles();

    @Mixin
    private final TopOption top = new TopOption();

    static final class Percentage implements picocli.CommandLine.ITypeConverter<BigDecimal> {
        @Override
        public BigDecimal convert(String text) {
            String number = text.strip().replaceFirst("\\s*%$", "").replace(',', '.');
            if (!number.matches("\\d{1,3}(\\.\\d{1,6})?") || new BigDecimal(number).compareTo(HUNDRED) > 0) {
                throw new picocli.CommandLine.TypeConversionException(
                        "'" + text + "' is no percentage. Give one from 0 to 100, as in 80");
            } else if (number.matches("0\\.\\d*[1-9]\\d*") && !text.strip().endsWith("%")) {
                throw new picocli.CommandLine.TypeConversionException(
                        "'" + text + "' may be a share or a percentage. Write it with a percent sign, as in 80%");
            }
            return new BigDecimal(number);
        }
    }

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException {
        outputs.prepare();
        Revision revision = since == null ? null : GitRevision.require(session.root(), since);
        LineCoverage project = session.storedAnalysis(host.progress())
                .orElseThrow(() -> new InputException(
                        "There is no recording, so no coverage is known. Make one with 'barbell record'."))
                .lineCoverage();
        CoverageSummary summary = revision == null
                ? CoverageSummary.ofAll(project)
                : new CoverageSummary(project, project.changedSince(revision), "since " + since);
        outputs.write(summary, String.valueOf(session.root().getFileName()));

        CoverageCounts counts = summary.counts();
        ResultTable<CoverageNode> files =
                new ResultTable<>(CoverageNode.childrenOf(summary.packages()), CoverageColumns.ALL);
        ResultTable<CoverageNode> first = files.first(top.or(Integer.MAX_VALUE));
        List<String> notes = summary.notes();
        Optional<String> failure = failureOf(summary);
        exitWith(failure.isPresent() ? ExitCodes.BELOW_MINIMUM : ExitCodes.DONE);
        Printout result = format().of(
                        terminal -> {
                            top.print(files, USUAL_ROWS, terminal);
                            terminal.line(summary.sentence());
                        },
                        () -> new Json(
                                counts.lines(),
                                counts.coveredLines(),
                                counts.unknownLines(),
                                counts.branches(),
                                counts.coveredBranches(),
                                project.hits().due().getCardinality(),
                                first,
                                notes),
                        first::writeCsv,
                        notes);
        return terminal -> {
            result.printTo(terminal);
            failure.map(why -> "Failed: " + why)
                    .ifPresent(format() == Format.TEXT ? terminal::line : terminal::message);
        };
    }

    private Optional<String> failureOf(CoverageSummary summary) {
        BigDecimal wanted = least;
        CoverageCounts counts = summary.counts();
        if (wanted == null) {
            return Optional.empty();
        } else if (counts.unknownLines() > 0) {
            return Optional.of(
                    "the coverage of " + NumberFormats.count(counts.unknownLines(), "line") + " is unknown.");
        } else if (summary.lineCoverage().mayLackCode()) {
            return Optional.of(
                    "the build has changed since the last run, and may have code whose coverage is unknown.");
        } else if (counts.lines() == 0 && since == null) {
            return Optional.of("there is no line to cover.");
        }
        boolean isEnough = HUNDRED.multiply(BigDecimal.valueOf(counts.coveredLines()))
                        .compareTo(wanted.multiply(BigDecimal.valueOf(counts.lines())))
                >= 0;
        return isEnough
                ? Optional.empty()
                : Optional.of(CoverageCounts.percent(counts.coveredLines(), counts.lines())
                        + " of the lines are covered, which is under " + wanted + "%.");
    }
}
