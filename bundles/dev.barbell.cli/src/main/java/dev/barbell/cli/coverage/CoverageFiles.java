package dev.barbell.cli.coverage;

import dev.barbell.cli.command.OutputFile;
import dev.barbell.cli.output.Format;
import dev.barbell.core.host.InputException;
import dev.barbell.core.report.CoverageSummary;
import dev.barbell.core.report.JacocoXml;
import dev.barbell.core.report.LcovWriter;
import dev.barbell.core.report.PullRequestMarkdown;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that write coverage to files. */
final class CoverageFiles {
    @Option(names = "--jacoco", paramLabel = "FILE", description = "Write the coverage of all code as JaCoCo's XML.")
    private @Nullable Path jacoco;

    @Option(names = "--lcov", paramLabel = "FILE", description = "Write the coverage of all code as LCOV.")
    private @Nullable Path lcov;

    @Option(
            names = "--markdown",
            paramLabel = "FILE",
            description = "Write a summary for a pull request: failures, untested code and the time saved.")
    private @Nullable Path markdown;

    void prepare() {
        Stream.of(jacoco, lcov, markdown).filter(Objects::nonNull).forEach(OutputFile::prepare);
    }

    /** The summary comes first, as it is wanted most after a run that stopped at a failure. */
    void write(CoverageSummary shown, String projectName) throws IOException {
        write(markdown, out -> out.write(new PullRequestMarkdown(shown).text()));
        if (jacoco == null && lcov == null) {
            return;
        }
        CoverageSummary all = CoverageSummary.ofAll(shown.lineCoverage());
        if (all.isWaitingForTests()) {
            throw new InputException(
                    "Neither JaCoCo's XML nor LCOV can say that a line is unknown, so none was written. "
                            + all.notes().get(0));
        }
        write(jacoco, out -> JacocoXml.write(projectName, all.files(), out));
        write(lcov, out -> LcovWriter.write(all.files(), out));
    }

    private static void write(@Nullable Path file, Format.Data content) throws IOException {
        if (file != null) {
            try (Writer out =
                    new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), StandardCharsets.UTF_8))) {
                content.writeTo(out);
            }
        }
    }
}
