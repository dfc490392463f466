package dev.barbell.model.recording;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.program.SourceFile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** Finds the tests that run a line or a method. */
public record CoveringTests(Recording recording) {
    /** {@code times} is for its own work, its class's set-up and the initializers that it relies on. */
    public record CoveringTest(RecordedTest test, long times) {}

    /** The code on a line, as a body and the counters of its statements. */
    public record Spot(Place body, List<Integer> counters) {
        public static Spot entryOf(Place body) {
            return new Spot(body, List.of(0));
        }

        /** The statements that start on a line, or else the method named there, or the statement around it. */
        public static Optional<Spot> at(List<Place> bodiesOfFile, int line) {
            for (Place place : bodiesOfFile) {
                Spot spot = statementsOn(place, line);
                if (!spot.counters().isEmpty()) {
                    return Optional.of(spot);
                }
            }
            return bodiesOfFile.stream()
                    .filter(place -> place.body().regions().stream()
                            .anyMatch(region -> region.line() <= line && line <= region.lastLine()))
                    .reduce((outer, inner) -> inner)
                    .map(place -> place.body().statements().stream()
                            .filter(statement -> statement.line() < line
                                    && line < place.body().regions().get(0).lastLine())
                            .max(Comparator.comparingInt(Body.Statement::line))
                            .map(before -> statementsOn(place, before.line()))
                            .orElse(entryOf(place)));
        }
    }

    public Optional<Spot> spotAt(SourceFile file, int line) {
        return Spot.at(
                recording.program().places().stream()
                        .filter(place -> place.file().path().equals(file.path()))
                        .toList(),
                line);
    }

    private static Spot statementsOn(Place place, int line) {
        return new Spot(
                place,
                Stream.concat(
                                place.body().statements().stream()
                                        .filter(statement -> statement.line() == line)
                                        .map(Body.Statement::counter),
                                place.body().switches().stream()
                                        .flatMap(choice -> choice.arms().stream()
                                                .filter(arm -> arm.line() == line && choice.line() != line))
                                        .map(Body.Switch.Arm::counter))
                        .toList());
    }

    /** Those that run it most come first. */
    public List<CoveringTest> of(List<Spot> spots) {
        SharedCoverage sharedCoverage = new SharedCoverage(recording);
        return recording.tests().stream()
                .map(test -> new CoveringTest(
                        test,
                        test.runs()
                                .mapToLong(run -> times(sharedCoverage, run, spots))
                                .max()
                                .orElse(0)))
                .filter(runner -> runner.times() > 0)
                .sorted(Comparator.comparingLong(CoveringTest::times)
                        .reversed()
                        .thenComparing(runner -> runner.test().test().key()))
                .toList();
    }

    /** A test that entered the method before an edit may run any of its lines, and counts once. */
    private static long times(SharedCoverage sharedCoverage, TestCoverage run, List<Spot> spots) {
        RoaringBitmap edited = sharedCoverage.bodiesWithoutCounts(run);
        return sharedCoverage.exactTracesOf(run).stream()
                        .mapToLong(trace -> times(trace, spots))
                        .sum()
                + spots.stream()
                        .filter(spot -> edited.contains(spot.body().index()))
                        .count();
    }

    private static long times(Trace trace, List<Spot> spots) {
        return spots.stream()
                .mapToLong(spot -> spot.counters().stream()
                        .mapToLong(counter -> trace.count(spot.body().firstCounter() + counter))
                        .max()
                        .orElse(0))
                .sum();
    }

    /** The keys of those that can be run again, which a program that was run by hand cannot. */
    public static Set<TestKey> testKeysOf(List<CoveringTest> tests) {
        return tests.stream()
                .map(runner -> runner.test().test())
                .filter(test -> !test.isProgram())
                .map(TestMethod::key)
                .collect(Collectors.toSet());
    }
}
