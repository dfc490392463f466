package dev.barbell.core.report;

import com.google.common.collect.Iterables;
import com.google.common.collect.Multimaps;
import com.google.common.xml.XmlEscapers;
import dev.barbell.model.coverage.CoverageCounts;
import dev.barbell.model.coverage.CoveredLine;
import dev.barbell.model.coverage.FileCoverage;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Writes coverage in JaCoCo's report format, without the unknown lines. Statements stand for its instructions, and a
 * method's parameters in Java's spelling for its descriptor.
 */
public final class JacocoXml {
    private final Writer out;

    private JacocoXml(Writer out) {
        this.out = out;
    }

    /** Modules may have a file of one name, so each source folder of several is a group. */
    public static void write(String project, List<FileCoverage> all, Writer out) throws IOException {
        List<FileCoverage> files = all.stream()
                .map(file -> file.only(line -> !line.state().isUnknown()))
                .filter(file -> !file.lines().isEmpty())
                .toList();
        JacocoXml xml = new JacocoXml(out);
        out.write(
                "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n<!DOCTYPE report PUBLIC \"-//JACOCO//DTD Report 1.1//EN\" \"report.dtd\">\n");
        xml.open("report", project, "");
        Map<String, Collection<FileCoverage>> byFolder =
                Multimaps.index(files, JacocoXml::sourceFolderOf).asMap();
        if (byFolder.size() > 1) {
            for (Map.Entry<String, Collection<FileCoverage>> folder : byFolder.entrySet()) {
                xml.open("group", folder.getKey(), "");
                xml.packages(folder.getValue());
                xml.close("group", linesOf(folder.getValue()));
            }
        } else {
            xml.packages(files);
        }
        xml.close("report", linesOf(files));
    }

    private static String sourceFolderOf(FileCoverage file) {
        return file.path()
                .replaceFirst("(^|/)(" + Pattern.quote(file.packageName().replace('.', '/') + "/") + ")?[^/]*$", "");
    }

    private static List<CoveredLine> linesOf(Collection<FileCoverage> files) {
        return files.stream().flatMap(file -> file.lines().stream()).toList();
    }

    private void packages(Collection<FileCoverage> files) throws IOException {
        for (Map.Entry<String, Collection<FileCoverage>> each :
                Multimaps.index(files, FileCoverage::packageName).asMap().entrySet()) {
            open("package", each.getKey().replace('.', '/'), "");
            for (FileCoverage file : each.getValue()) {
                classes(file);
                sourceFile(file);
            }
            close("package", linesOf(each.getValue()));
        }
    }

    private void classes(FileCoverage file) throws IOException {
        for (Map.Entry<String, Collection<CoveredLine>> type : Multimaps.index(
                        file.lines(), line -> memberOf(line).owner())
                .asMap()
                .entrySet()) {
            open("class", type.getKey().replace('.', '/'), attribute("sourcefilename", file.name()));
            for (Collection<CoveredLine> lines : Multimaps.index(type.getValue(), CoveredLine::methodKey)
                    .asMap()
                    .values()) {
                CoveredLine first = Iterables.get(lines, 0);
                String signature = memberOf(first).signature();
                int parameters = Math.max(0, signature.indexOf('('));
                open(
                        "method",
                        signature.substring(0, parameters),
                        attribute("desc", signature.substring(parameters)) + attribute("line", first.number()));
                close("method", lines);
            }
            close("class", type.getValue());
        }
    }

    private static CoveredLine.Member memberOf(CoveredLine known) {
        return Objects.requireNonNull(known.member());
    }

    private void sourceFile(FileCoverage file) throws IOException {
        open("sourcefile", file.name(), "");
        for (CoveredLine line : file.lines()) {
            out.write("<line" + attribute("nr", line.number())
                    + attribute("mi", instructionsOf(line) - coveredInstructionsOf(line))
                    + attribute("ci", coveredInstructionsOf(line))
                    + attribute("mb", line.branches().size() - line.coveredBranches())
                    + attribute("cb", line.coveredBranches()) + "/>\n");
        }
        close("sourcefile", file.lines());
    }

    /** Readers take a line as covered by these, and a condition may stand on a line without a statement. */
    private static int instructionsOf(CoveredLine line) {
        return line.statements() + (line.branches().isEmpty() ? 0 : 1);
    }

    private static int coveredInstructionsOf(CoveredLine line) {
        return line.coveredStatements() + Math.min(1, line.coveredBranches());
    }

    private void open(String element, String name, String attributes) throws IOException {
        out.write("<" + element + attribute("name", name) + attributes + ">\n");
    }

    private void close(String element, Collection<CoveredLine> lines) throws IOException {
        CoverageCounts counts = CoverageCounts.of(List.copyOf(lines));
        List<CoveredLine> covered =
                lines.stream().filter(line -> line.state().isCovered()).toList();
        counter(
                "INSTRUCTION",
                lines.stream().mapToInt(JacocoXml::instructionsOf).sum(),
                lines.stream().mapToInt(JacocoXml::coveredInstructionsOf).sum());
        counter("BRANCH", counts.branches(), counts.coveredBranches());
        counter("LINE", counts.lines(), counts.coveredLines());
        counter(
                "METHOD",
                lines.stream().map(CoveredLine::methodKey).distinct().count(),
                covered.stream().map(CoveredLine::methodKey).distinct().count());
        if (!element.equals("method")) {
            counter(
                    "CLASS",
                    lines.stream()
                            .map(line -> memberOf(line).owner())
                            .distinct()
                            .count(),
                    covered.stream()
                            .map(line -> memberOf(line).owner())
                            .distinct()
                            .count());
        }
        out.write("</" + element + ">\n");
    }

    private void counter(String type, long all, long covered) throws IOException {
        if (all > 0) {
            out.write("<counter" + attribute("type", type) + attribute("missed", all - covered)
                    + attribute("covered", covered) + "/>\n");
        }
    }

    private static String attribute(String name, Object value) {
        return " " + name + "=\"" + XmlEscapers.xmlAttributeEscaper().escape(value.toString()) + "\"";
    }
}
