package targets;

public class Exceptions {
    static final StringBuilder OUT = new StringBuilder();

    static int halfway(int divisor, int[] values, Integer boxed) {
        int n = 1;                                      // runs 4
        n /= divisor;                                   // runs 4
        n += values[0];                                 // runs 3
        n += boxed;                                     // runs 2
        return n;                                       // runs 1
    }

    @SuppressWarnings("finally")
    static int overridden() {
        try {
            throw new IllegalStateException();          // runs 1
        } finally {
            return 2;                                   // runs 1
        }
    }

    static void attempt(int divisor, int[] values, Integer boxed) {
        try (AutoCloseable resource = () -> OUT.append("closed")) {
            OUT.append(halfway(divisor, values, boxed));// runs 4
            OUT.append("done");                         // runs 1
        } catch (ArithmeticException | NullPointerException e) {
            OUT.append(e.getStackTrace()[0].getLineNumber()); // runs 2
        } catch (Exception e) {
            OUT.append(e.getStackTrace()[1].getLineNumber()); // runs 1
        } finally {
            synchronized (OUT) { OUT.append('.'); }     // runs 4 4
        }
    }

    static int descend(int depth) {
        return descend(depth + 1) + 1;
    }

    public static Object run() {
        attempt(0, null, null);
        attempt(1, new int[0], null);
        attempt(1, new int[1], null);
        attempt(1, new int[1], 5);
        try {
            descend(0);
        } catch (StackOverflowError e) {
            OUT.append("overflow");                     // runs 1
        }
        return OUT.append(overridden());
    }
}
