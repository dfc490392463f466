package dev.barbell.cli.tests;

import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.Trace;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A stored recording. Tests and methods go by their names without packages. */
record Recorded(Recording recording) {
    List<String> outcomes() {
        return recording.tests().stream()
                .map(test -> name(test) + " " + test.result().outcome().label())
                .toList();
    }

    private static String name(RecordedTest test) {
        return ShortNames.withoutPackages(test.test().name());
    }

    RecordedTest test(String name) {
        return recording.tests().stream()
                .filter(test -> name(test).equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(name + " is not among " + outcomes()));
    }

    /** How often a test is credited with entering each method. */
    Map<String, Long> entries(String test) {
        Map<String, Long> entries = new TreeMap<>();
        for (Trace trace : new SharedCoverage(recording).tracesOf(test(test))) {
            for (Program.Place place : recording.program().places()) {
                if (trace.count(place.firstCounter()) > 0) {
                    entries.merge(name(place.index()), trace.count(place.firstCounter()), Long::sum);
                }
            }
        }
        return entries;
    }

    Set<String> calls(String test) {
        Set<String> calls = new TreeSet<>();
        for (Trace trace : new SharedCoverage(recording).tracesOf(test(test))) {
            for (int i = 0; i < trace.pairCount(); i++) {
                calls.add(name(trace.callerAt(i)) + " > " + name(trace.calleeAt(i)));
            }
        }
        return calls;
    }

    private String name(int body) {
        return body == Trace.OUTSIDE
                ? "test"
                : ShortNames.ofMethod(
                        recording.program().places().get(body).body().key());
    }
}
