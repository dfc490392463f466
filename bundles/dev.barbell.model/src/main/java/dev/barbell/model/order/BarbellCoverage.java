package dev.barbell.model.order;

import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import org.roaringbitmap.RoaringBitmap;

/** A test with the barbells and the methods that it covers. */
public record BarbellCoverage(String id, TestResult result, RoaringBitmap barbells, RoaringBitmap methods) {
    public TestMethod test() {
        return result.test();
    }
}
