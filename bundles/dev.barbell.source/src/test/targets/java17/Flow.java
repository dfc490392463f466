package targets;

/** What the compiler learns from a condition must survive the probes. */
public class Flow {
    static int length(Object value) {
        if (!(value instanceof String text)) {          // true 1, false 2
            return -1;                                  // runs 1
        }
        return text.length();                           // runs 2
    }

    static int both(Object value) {
        if (value == null || !(value instanceof String text)) return 0; // true 2, false 1; true 1, false 2; true 1, false 1
        return value instanceof String again && !again.isEmpty() ? text.length() : -1;
    }

    static String skip(Object value) {
        while (!(value instanceof String text)) {       // true 1, false 1
            value = value.toString();
        }
        return text;                                    // runs 1
    }

    static String skipWithInnerBreak(Object value) {
        for (; !(value instanceof String text); value = value.toString()) { // true 1, false 1
            for (int i = 0; i < 2; i++) break;
        }
        return text;
    }

    static int assigned(int n, boolean choice) {
        int twice;
        if (n > 0 && (twice = 2 * n) > 2) return twice; // true 1, false 1; true 1, false 1; true 1, false 0
        return choice ? 0 : 1;
    }

    public static Object run() {
        return "" + length("ab") + length("") + length(1) + both(null) + both(1) + both("x") + skip(7)
                + skipWithInnerBreak(8) + assigned(2, true) + assigned(0, true);
    }
}
