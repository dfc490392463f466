package dev.barbell.model.change;

import dev.barbell.model.program.Method;
import dev.barbell.model.recording.TestMethod;
import java.util.Locale;
import org.roaringbitmap.RoaringBitmap;

/** How likely a test is to show a fault in code that it reaches. docs/changes.md explains the figures. */
final class DetectionChances {
    /** For a test whose own code has changed. */
    static final double OWN_CODE = 0.8;

    private static final double DIRECT = 0.1;
    private static final double SET_UP = 0.01;
    private static final double BY_NAME = 0.003;
    private static final double NAMED_AFTER_CLASS = 4;
    private static final double NAMED_AFTER_MEMBER = 2;

    private DetectionChances() {}

    static double ofRunning(ExecutedCode executedCode, RoaringBitmap hit, Edit edit) {
        RoaringBitmap own = RoaringBitmap.and(hit, executedCode.own());
        double chance = own.isEmpty() ? SET_UP : DIRECT / executedCode.depthOf(own.first());
        return chance * affinity(executedCode.test().test(), edit);
    }

    static double ofReading(boolean itself) {
        return itself ? DIRECT : SET_UP;
    }

    static double ofUsing(TestMethod test, Edit edit) {
        return BY_NAME * affinity(test, edit);
    }

    /** A test that is named after some code checks what that code does. Others may only pass through it. */
    private static double affinity(TestMethod test, Edit edit) {
        String member = edit.member().equals(Method.CONSTRUCTOR) ? "constructor" : edit.member();
        boolean afterMember = !member.isEmpty()
                && test.methodName().toLowerCase(Locale.ROOT).contains(member.toLowerCase(Locale.ROOT));
        return (test.className().contains(edit.type()) ? NAMED_AFTER_CLASS : 1)
                * (afterMember ? NAMED_AFTER_MEMBER : 1);
    }
}
