package dev.barbell.ui.paths;

import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.PathSummary;
import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.program.Region;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.ui.workspace.CodeLocation;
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
record OfferedMethods(
        RecordingAnalysis analysis,
        String summary,
        List<MethodPaths> methods,
        Optional<MethodPaths> first,
        OptionalInt test) {
    static OfferedMethods of(RecordingAnalysis analysis, CodeLocation location) {
        List<MethodPaths> within = analysis.paths().stream()
                .filter(method -> location.holds(method.getClassName()))
                .toList();
        List<RecordedTest> tests = within.isEmpty() ? location.testsIn(analysis.recording()) : List.of();
        if (!tests.isEmpty()) {
            return ofTests(analysis, tests);
        }
        // Within a class's run of methods, those with a choice that is untested come first.
        List<MethodPaths> rows = within.stream()
                .sorted(Comparator.comparing((MethodPaths method) ->
                                method.getUntested() == 0 || method.getPieces().size() == 1)
                        .thenComparing(method -> method.getNewBranches() == 0))
                .toList();
        Optional<MethodPaths> pointed = rows.stream()
                .filter(method ->
                        spans(analysis.pathsOf(method).regions().get(0).region(), location.line()))
                .max(Comparator.comparingInt(MethodPaths::getBody));
        return new OfferedMethods(
                analysis,
                PathSummary.of(within).inPlainWords()
                        + (location.className().isEmpty()
                                ? "."
                                : ", within " + ShortNames.withoutPackages(location.className()) + "."),
                rows,
                pointed.or(() -> rows.stream().findFirst()),
                OptionalInt.empty());
    }

    private static boolean spans(Region region, int line) {
        return region.line() <= line && line <= region.lastLine();
    }

    private static OfferedMethods ofTests(RecordingAnalysis analysis, List<RecordedTest> tests) {
        RoaringBitmap wanted = RoaringBitmap.bitmapOf(
                tests.stream().mapToInt(analysis.recording().tests()::indexOf).toArray());
        Map<Integer, Integer> firstCalls = new HashMap<>();
        tests.get(0).coverage().invocations().stream()
                .map(invocation -> invocation.trace().sequence())
                .flatMapToInt(sequence -> IntStream.range(0, sequence.length()).map(sequence::bodyAt))
                .forEach(body -> firstCalls.putIfAbsent(body, firstCalls.size()));
        List<MethodPaths> rows = analysis.paths().stream()
                .filter(method ->
                        RoaringBitmap.intersects(analysis.pathsOf(method).tests(), wanted))
                .sorted(Comparator.comparingInt(method -> firstCalls.getOrDefault(method.getBody(), Integer.MAX_VALUE)))
                .toList();
        String who = tests.size() == 1 ? tests.get(0).test().methodName() : NumberFormats.count(tests.size(), "test");
        return new OfferedMethods(
                analysis,
                who + " entered " + NumberFormats.count(rows.size(), "method") + ".",
                rows,
                rows.stream()
                        .filter(method -> method.getPieces().size() > 1)
                        .findFirst()
                        .or(() -> rows.stream().findFirst()),
                tests.size() == 1 ? OptionalInt.of(wanted.first()) : OptionalInt.empty());
    }
}
