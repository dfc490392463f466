package dev.barbell.core.report;

import dev.barbell.model.coverage.CoverageCounts;
import dev.barbell.model.coverage.CoveredLine;
import dev.barbell.model.coverage.FileCoverage;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes coverage as an LCOV tracefile, with paths relative to the project. It leaves out the unknown lines. */
public final class LcovWriter {
    private LcovWriter() {}

    public static void write(List<FileCoverage> files, Writer out) throws IOException {
        for (FileCoverage whole : files) {
            FileCoverage file = whole.only(line -> !line.state().isUnknown());
            if (!file.lines().isEmpty()) {
                write(file, out);
            }
        }
    }

    private static long callsOf(CoveredLine line) {
        return line.member() == null ? 0 : line.member().calls();
    }

    private static void write(FileCoverage file, Writer out) throws IOException {
        out.write("TN:\nSF:" + file.path().replaceAll("\\R", " ") + "\n");
        // The format has no escapes, and genhtml ends a name at a comma and copies it into its pages.
        Map<String, CoveredLine> starts = new LinkedHashMap<>();
        file.lines()
                .forEach(line ->
                        starts.putIfAbsent(line.methodKey().replace(',', ';').replaceAll("[<>]", "_"), line));
        for (Map.Entry<String, CoveredLine> method : starts.entrySet()) {
            out.write("FN:" + method.getValue().number() + "," + method.getKey() + "\n");
            out.write("FNDA:" + callsOf(method.getValue()) + "," + method.getKey() + "\n");
        }
        out.write("FNF:" + starts.size() + "\nFNH:"
                + starts.values().stream().filter(line -> callsOf(line) > 0).count() + "\n");
        for (CoveredLine line : file.lines()) {
            for (int i = 0; i < line.branches().size(); i++) {
                out.write("BRDA:" + line.number() + ",0," + i + ","
                        + (line.times() == 0 ? "-" : line.branches().get(i).times()) + "\n");
            }
            out.write("DA:" + line.number() + "," + line.times() + "\n");
        }
        CoverageCounts counts = file.counts();
        out.write("BRF:" + counts.branches() + "\nBRH:" + counts.coveredBranches() + "\nLF:" + counts.lines() + "\nLH:"
                + counts.coveredLines() + "\nend_of_record\n");
    }
}
