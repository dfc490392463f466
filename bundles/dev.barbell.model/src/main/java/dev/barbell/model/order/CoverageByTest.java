package dev.barbell.model.order;

import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.FlowEdge;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.Trace;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** The statements, methods and classes that each test runs, and what they weigh. */
final class CoverageByTest {
    private record Cover(RoaringBitmap counters, RoaringBitmap methods) {}

    private final Program program;
    private final Analysis analysis;
    private final Map<TestKey, Cover> byKey = new HashMap<>();
    private final int[] classOfMethod;

    CoverageByTest(Recording recording, Analysis analysis) {
        this.analysis = analysis;
        program = recording.program();
        SharedCoverage credit = new SharedCoverage(recording);
        for (RecordedTest test : recording.tests()) {
            Cover cover = new Cover(new RoaringBitmap(), new RoaringBitmap());
            for (Trace trace : credit.tracesOf(test)) {
                cover.counters().or(trace.moved());
                for (int i = 0; i < trace.pairCount(); i++) {
                    cover.methods().add(program.places().get(trace.calleeAt(i)).method());
                }
            }
            byKey.put(test.test().key(), cover);
        }
        Map<String, Integer> numbers = new HashMap<>();
        for (int i = 0; i < analysis.getClasses().size(); i++) {
            numbers.put(analysis.getClasses().get(i).getName(), i);
        }
        classOfMethod = program.methods().stream()
                .mapToInt(method -> numbers.getOrDefault(method.className(), -1))
                .toArray();
    }

    private Cover of(CandidateTest test) {
        return Objects.requireNonNull(byKey.get(test.test().key()));
    }

    RoaringBitmap counters(CandidateTest test) {
        return of(test).counters();
    }

    RoaringBitmap methods(CandidateTest test) {
        return of(test).methods();
    }

    RoaringBitmap classes(CandidateTest test) {
        return RoaringBitmap.bitmapOfUnordered(methods(test).stream()
                .map(method -> classOfMethod[method])
                .filter(node -> node >= 0)
                .toArray());
    }

    /** A counter weighs as many statements as share it. */
    FixedPointWeights statementsPerCounter() {
        double[] statements = new double[program.counters()];
        program.places()
                .forEach(place -> place.body()
                        .statements()
                        .forEach(statement -> statements[place.firstCounter() + statement.counter()]++));
        return new FixedPointWeights(statements);
    }

    FixedPointWeights perMethod() {
        return FixedPointWeights.equal(program.methods().size());
    }

    /** Complexity × how far a fault in the class reaches. */
    FixedPointWeights byStructure() {
        return new FixedPointWeights(analysis.getClasses().stream()
                .mapToDouble(node -> node.getFaultProneness() * node.getConsequence())
                .toArray());
    }

    /** Complexity × the number of classes that take something from it. */
    FixedPointWeights byImportance() {
        Map<ClassNode, Long> dependents =
                analysis.getEdges().stream().collect(Collectors.groupingBy(FlowEdge::getFrom, Collectors.counting()));
        return new FixedPointWeights(analysis.getClasses().stream()
                .mapToDouble(node -> node.getFaultProneness() * dependents.getOrDefault(node, 0L))
                .toArray());
    }
}
