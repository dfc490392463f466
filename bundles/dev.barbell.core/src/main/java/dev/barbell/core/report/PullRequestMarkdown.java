package dev.barbell.core.report;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.store.LastRun;
import dev.barbell.model.coverage.CoveredLine.State;
import dev.barbell.model.coverage.FileCoverage;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.text.NumberFormats;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A comment for a pull request: the failures, the code that no test runs, and what the last run left out. */
public record PullRequestMarkdown(CoverageSummary coverage) {
    /** Servers refuse a comment of over 65,536 characters. */
    private static final int MOST_ROWS = 50;

    private static final int LONGEST_CELL = 200;

    public String text() {
        StringBuilder text = new StringBuilder("## Barbell\n\n");
        Optional<LastRun> run = coverage.lineCoverage().lastRun();
        failures(run, text);
        text.append("### Coverage\n\n").append(plain(coverage.sentence())).append("\n\n");
        coverage.notes().forEach(note -> text.append("> ").append(plain(note)).append("\n\n"));
        List<FileCoverage> open = CoverageNode.childrenOf(coverage.packages()).stream()
                .map(CoverageNode::inFile)
                .filter(file -> file.lines().stream().anyMatch(line -> line.state() != State.COVERED))
                .toList();
        if (!open.isEmpty()) {
            text.append("| File | Lines that no test runs | Partly covered | Unknown |\n|---|---|---|---|\n");
            rows(
                    open,
                    file -> "| " + code(file.path()).replace("|", "\\|") + " | " + ranges(file, State.MISSED::equals)
                            + " | " + ranges(file, State.PARTLY::equals) + " | " + ranges(file, State::isUnknown)
                            + " |",
                    text);
        }
        run.ifPresent(last -> text.append("### Tests\n\n")
                .append(plain(String.join(" ", last.sentences())))
                .append("\n"));
        return text.toString();
    }

    private void failures(Optional<LastRun> run, StringBuilder text) {
        TestIds ids = coverage.lineCoverage().analysis().recording().ids();
        Map<String, String> failures =
                new LinkedHashMap<>(run.map(LastRun::failures).orElse(Map.of()));
        coverage.lineCoverage().analysis().failures().tests().stream()
                .map(RecordedTest::result)
                .forEach(result -> failures.putIfAbsent(ids.of(result.test()), Strings.nullToEmpty(result.failure())));
        coverage.lineCoverage().analysis().failures().suites().stream()
                .map(suite ->
                        ObservedTest.outsideTests(suite, "").result().test().name())
                .filter(name -> failures.keySet().stream().noneMatch(id -> id.endsWith(name)))
                .forEach(name -> failures.put(name, ""));
        if (!failures.isEmpty()) {
            text.append("### ")
                    .append(NumberFormats.count(failures.size(), "failure"))
                    .append("\n\n");
            rows(
                    List.copyOf(failures.entrySet()),
                    failure -> "- " + code(failure.getKey())
                            + (failure.getValue().isBlank() ? "" : ": " + code(failure.getValue())),
                    text);
        }
        if (run.isEmpty()) {
            text.append("**No finished run of the tests on these files is recorded.**\n\n");
        }
    }

    private static <T> void rows(List<T> rows, Function<T, String> line, StringBuilder text) {
        rows.stream()
                .limit(MOST_ROWS)
                .forEach(row -> text.append(line.apply(row)).append("\n"));
        text.append(
                        rows.size() > MOST_ROWS
                                ? String.format(Locale.ROOT, "%nAnd %,d more.%n", rows.size() - MOST_ROWS)
                                : "")
                .append("\n");
    }

    private static String ranges(FileCoverage file, Predicate<State> wanted) {
        return Ascii.truncate(file.rangesOf(wanted), LONGEST_CELL, "…");
    }

    /** In a code span, nothing becomes a link or mentions a user. Its fence is longer than any in the text. */
    private static String code(String text) {
        String line = Ascii.truncate(text.replaceAll("[\\p{Cc}\\u2028\\u2029]", " "), LONGEST_CELL, "…");
        int longest = Pattern.compile("`+")
                .matcher(line)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(longest + 1);
        return longest == 0 ? fence + line + fence : fence + " " + line + " " + fence;
    }

    private static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ").replaceAll("[\\\\`*_\\[\\]<>&|~#@!$]", "\\\\$0");
    }
}
