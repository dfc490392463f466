package dev.barbell.core.report;

import com.google.common.xml.XmlEscapers;
import dev.barbell.core.run.RunReport;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestResult;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/** Writes a run in the XML that Surefire writes and CI servers read, with a test case for each test method. */
public final class JUnitXml {
    private JUnitXml() {}

    public static void write(RunReport report, Path file) throws IOException {
        StringBuilder xml = new StringBuilder(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" + counts("barbell", report.tests()) + ">\n");
        report.tests().stream()
                .collect(Collectors.groupingBy(
                        ran -> ran.result().test().className(), LinkedHashMap::new, Collectors.toList()))
                .forEach((className, tests) -> {
                    xml.append("  <testsuite").append(counts(className, tests)).append(">\n");
                    tests.forEach(ran -> xml.append(testCase(ran)));
                    xml.append("  </testsuite>\n");
                });
        Files.write(file, xml.append("</testsuites>\n").toString().getBytes(StandardCharsets.UTF_8));
    }

    private static String counts(String name, List<RunReport.Ran> tests) {
        List<Outcome> outcomes =
                tests.stream().map(ran -> ran.result().outcome()).toList();
        return attribute("name", name)
                + attribute("tests", tests.size())
                + attribute("failures", Collections.frequency(outcomes, Outcome.FAILED))
                + attribute("errors", 0)
                + attribute(
                        "skipped",
                        Collections.frequency(outcomes, Outcome.SKIPPED)
                                + Collections.frequency(outcomes, Outcome.ABORTED))
                + time(tests.stream().mapToDouble(ran -> ran.result().seconds()).sum());
    }

    private static String testCase(RunReport.Ran ran) {
        TestResult result = ran.result();
        String name = result.test().name();
        String message = attribute("message", Objects.toString(result.failure(), ""));
        String trace = XmlEscapers.xmlContentEscaper().escape(result.stackTrace());
        String detail = switch (result.outcome()) {
            case PASSED -> "";
            case SKIPPED, ABORTED -> "<skipped/>";
            case FAILED -> "<failure" + message + ">" + trace + "</failure>";
            case FLAKY -> "<flakyFailure" + message + "><stackTrace>" + trace + "</stackTrace></flakyFailure>";
        };
        return "    <testcase" + attribute("classname", result.test().className())
                + attribute("name", name.substring(name.indexOf('#') + 1)) + time(result.seconds()) + ">" + detail
                + "</testcase>\n";
    }

    private static String time(double seconds) {
        return attribute("time", String.format(Locale.ROOT, "%.3f", seconds));
    }

    private static String attribute(String name, Object value) {
        return " " + name + "=\"" + XmlEscapers.xmlAttributeEscaper().escape(value.toString()) + "\"";
    }
}
