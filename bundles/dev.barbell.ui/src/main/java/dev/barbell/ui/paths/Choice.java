package dev.barbell.ui.paths;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.PathSummary;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.program.Region;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.text.Figures;
import dev.barbell.ui.workspace.Locus;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * The methods that the view offers for what the user pointed at.
 *
 * @param first the one to show
 * @param test the test to light up, by its index in the recording
 */
record Choice(RecordingAnalysis analysis, String summary, List<Row> methods, Optional<Row> first, OptionalInt test) {
    record Row(BodyPaths body, String name, int pieces, int untested) {
        Row(BodyPaths body) {
            this(body, body.name(), body.pieces().size(), body.untested().size());
        }
    }

    static Choice of(RecordingAnalysis analysis, Locus locus) {
        List<BodyPaths> all = analysis.bodies();
        List<BodyPaths> within =
                all.stream().filter(body -> locus.holds(analysis.classOf(body))).toList();
        List<RecordedTest> tests = within.isEmpty() ? locus.testsIn(analysis.recording()) : List.of();
        if (!tests.isEmpty()) {
            return ofTests(analysis, all, tests);
        }
        // Within a class's run of methods, those with a choice that is untested come first.
        List<Row> rows = within.stream()
                .map(Row::new)
                .sorted(Comparator.comparing(row -> row.untested() == 0 || row.pieces() == 1))
                .toList();
        Optional<Row> pointed = rows.stream()
                .filter(row -> spans(row.body().regions().get(0).region(), locus.line()))
                .max(Comparator.comparingInt(row -> row.body().place().index()));
        return new Choice(
                analysis,
                PathSummary.of(within).sentence(),
                rows,
                pointed.or(() -> rows.stream().findFirst()),
                OptionalInt.empty());
    }

    private static boolean spans(Region region, int line) {
        return region.line() <= line && line <= region.lastLine();
    }

    private static Choice ofTests(RecordingAnalysis analysis, List<BodyPaths> all, List<RecordedTest> tests) {
        RoaringBitmap wanted = RoaringBitmap.bitmapOf(
                tests.stream().mapToInt(analysis.recording().tests()::indexOf).toArray());
        Map<Integer, Integer> firstCalls = new HashMap<>();
        tests.get(0).footprint().invocations().stream()
                .map(invocation -> invocation.trace().sequence())
                .flatMapToInt(sequence -> IntStream.range(0, sequence.length()).map(sequence::bodyAt))
                .forEach(body -> firstCalls.putIfAbsent(body, firstCalls.size()));
        List<Row> rows = all.stream()
                .filter(body -> RoaringBitmap.intersects(body.tests(), wanted))
                .sorted(Comparator.comparingInt(
                        body -> firstCalls.getOrDefault(body.place().index(), Integer.MAX_VALUE)))
                .map(Row::new)
                .toList();
        String who = tests.size() == 1 ? tests.get(0).test().methodName() : Figures.count(tests.size(), "test");
        return new Choice(
                analysis,
                who + " entered " + Figures.count(rows.size(), "method") + ".",
                rows,
                rows.stream()
                        .filter(row -> row.pieces() > 1)
                        .findFirst()
                        .or(() -> rows.stream().findFirst()),
                tests.size() == 1 ? OptionalInt.of(wanted.first()) : OptionalInt.empty());
    }
}
