package dev.barbell.model.coverage;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** The lines of one file that count, in their order. {@code packageName} is empty for the default package. */
public record FileCoverage(String path, String packageName, List<CoveredLine> lines) {
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public CoverageCounts counts() {
        return CoverageCounts.of(lines);
    }

    public FileCoverage only(Predicate<CoveredLine> wanted) {
        return new FileCoverage(path, packageName, lines.stream().filter(wanted).toList());
    }

    /** The numbers of the lines in such a state. */
    public List<Integer> numbersOf(Predicate<CoveredLine.State> wanted) {
        return lines.stream()
                .filter(line -> wanted.test(line.state()))
                .map(CoveredLine::number)
                .toList();
    }

    /** The same as in "3–7, 12". A range goes on across lines without code. */
    public String rangesOf(Predicate<CoveredLine.State> wanted) {
        List<String> ranges = new ArrayList<>();
        for (int first = 0; first < lines.size(); first++) {
            int end = first;
            while (end < lines.size() && wanted.test(lines.get(end).state())) {
                end++;
            }
            if (end > first) {
                ranges.add(lines.get(first).number()
                        + (end == first + 1 ? "" : "–" + lines.get(end - 1).number()));
                first = end;
            }
        }
        return String.join(", ", ranges);
    }

    /**
     * For a text that has not run.
     *
     * @param later from a line to the one that has the same code there
     * @param statementLines those of the text on which a statement starts
     */
    public FileCoverage afterEdits(IntFunction<OptionalInt> later, Set<Integer> statementLines) {
        SortedMap<Integer, CoveredLine> moved = new TreeMap<>();
        statementLines.forEach(number -> moved.put(number, CoveredLine.edited(number)));
        lines.forEach(line -> later.apply(line.number()).ifPresent(number -> moved.put(number, line.movedTo(number))));
        return new FileCoverage(path, packageName, List.copyOf(moved.values()));
    }
}
