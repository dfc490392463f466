package dev.barbell.model.failures;

import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.Trace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.roaringbitmap.RoaringBitmap;

/** How the failing and the passing tests that ran one version of the program divide over its counters. */
public final class Spectrum {
    private final Program program;
    private final Map<TestKey, RoaringBitmap> failing = new HashMap<>();
    private final List<RoaringBitmap> passing = new ArrayList<>();

    /** A test that last ran on other code says nothing of this version. */
    public Spectrum(Recording recording, Program program) {
        this.program = program;
        SharedCoverage shared = new SharedCoverage(recording, program);
        for (RecordedTest test : recording.tests()) {
            TestCoverage run = test.lastRun();
            Outcome outcome = test.result().outcome();
            if (run.codeVersion().equals(program.version())
                    && (outcome == Outcome.FAILED || outcome == Outcome.PASSED)) {
                RoaringBitmap moved = RoaringBitmap.or(
                        shared.exactTracesOf(run).stream().map(Trace::moved).iterator());
                if (outcome == Outcome.FAILED) {
                    failing.put(test.test().key(), moved);
                } else {
                    passing.add(moved);
                }
            }
        }
    }

    public Program program() {
        return program;
    }

    /** The counters that a failing test has moved. */
    public RoaringBitmap ranBy(TestKey test) {
        return failing.getOrDefault(test, new RoaringBitmap());
    }

    /** Ochiai's coefficient for the code of these counters: 1 if all failing tests run it and no other does. */
    public double ochiai(RoaringBitmap counters) {
        long failed = failing.values().stream()
                .filter(ran -> RoaringBitmap.intersects(ran, counters))
                .count();
        long passed = passing.stream()
                .filter(ran -> RoaringBitmap.intersects(ran, counters))
                .count();
        return failed == 0 ? 0 : failed / Math.sqrt((double) failing.size() * (failed + passed));
    }
}
