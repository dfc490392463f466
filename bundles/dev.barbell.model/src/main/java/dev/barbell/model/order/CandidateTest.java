package dev.barbell.model.order;

import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import org.roaringbitmap.RoaringBitmap;

/**
 * A test to place.
 *
 * @param byRisk the test at its place in Ri-TCP's order
 */
public record CandidateTest(RecordedTest recorded, RankedTest byRisk, RoaringBitmap barbells) {
    public TestMethod test() {
        return recorded.test();
    }

    public TestResult result() {
        return recorded.result();
    }
}
