package dev.barbell.benchmark;

import com.google.gson.Gson;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.io.FileUtils;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * The outcome of each test method, in the terms that Surefire's reports allow. Those do not tell overloads apart, or an
 * aborted test from a skipped one, and name a nested class's tests after no fixed class.
 */
record Outcomes(Map<String, Outcomes.Kind> byMethod) {
    /** A method with several invocations has the last of their kinds. */
    enum Kind {
        SKIPPED,
        PASSED,
        FAILED
    }

    private record Ranking(List<Row> tests) {}

    private record Row(String id, String outcome) {}

    static Outcomes ofSurefire(Path reports) throws IOException {
        return ofReports(FileUtils.listFiles(reports.toFile(), new String[] {"xml"}, false));
    }

    static int casesIn(Collection<File> reports) throws IOException {
        int cases = 0;
        for (File report : reports) {
            cases += testCases(report).getLength();
        }
        return cases;
    }

    /** Surefire's or Gradle's. */
    static Outcomes ofReports(Collection<File> reports) throws IOException {
        Outcomes outcomes = new Outcomes(new TreeMap<>());
        for (File file : reports) {
            NodeList cases = testCases(file);
            for (int i = cases.getLength() - 1; i >= 0; i--) {
                Element test = (Element) cases.item(i);
                Kind kind = has(test, "skipped") ? Kind.SKIPPED : Kind.PASSED;
                outcomes.add(
                        test.getAttribute("classname") + "#" + test.getAttribute("name"),
                        has(test, "failure") || has(test, "error") ? Kind.FAILED : kind);
            }
        }
        return outcomes;
    }

    private static NodeList testCases(File report) throws IOException {
        try {
            return DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(report)
                    .getElementsByTagName("testcase");
        } catch (SAXException | ParserConfigurationException e) {
            throw new IOException(report + " is not a Surefire report", e);
        }
    }

    private static boolean has(Element test, String child) {
        return test.getElementsByTagName(child).getLength() > 0;
    }

    static Outcomes ofRanking(String json) {
        Outcomes outcomes = new Outcomes(new TreeMap<>());
        for (Row row : new Gson().fromJson(json, Ranking.class).tests()) {
            outcomes.add(
                    row.id().replaceFirst("^[^#]*?:", ""),
                    switch (row.outcome()) {
                        case "failed" -> Kind.FAILED;
                        case "skipped", "aborted" -> Kind.SKIPPED;
                        default -> Kind.PASSED;
                    });
        }
        return outcomes;
    }

    private void add(String id, Kind kind) {
        byMethod.merge(methodOf(id), kind, (one, other) -> one.compareTo(other) > 0 ? one : other);
    }

    static String methodOf(String id) {
        return id.replaceFirst("^.*?(\\$[^#]*#)", "$1").replaceFirst("(?s)(#[^(\\[{ ]*).*", "$1");
    }

    List<String> failed() {
        return byMethod.keySet().stream()
                .filter(method -> byMethod.get(method) == Kind.FAILED)
                .toList();
    }

    List<String> differencesFrom(Outcomes other) {
        return Stream.concat(byMethod.keySet().stream(), other.byMethod.keySet().stream())
                .distinct()
                .filter(method -> byMethod.get(method) != other.byMethod.get(method))
                .map(method -> method + ": " + byMethod.get(method) + " against " + other.byMethod.get(method))
                .toList();
    }
}
