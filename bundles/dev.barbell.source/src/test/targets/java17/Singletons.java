package targets;

public class Singletons {
    static Singletons shared;
    static volatile String checkedTwice;

    static Singletons get() {
        if (shared == null) shared = new Singletons();  // runs 3 2 | true 2, false 1
        return shared;                                  // runs 3
    }

    static String text() {
        if (checkedTwice == null) {                     // true 1, false 1
            synchronized (Singletons.class) {
                if (checkedTwice == null) return checkedTwice = "made"; // runs 1 1
            }
        }
        return checkedTwice;                            // runs 1
    }

    static class Failing {
        static final int VALUE = fail();
    }

    static int fail() {
        throw new IllegalStateException();              // runs 1
    }

    public static Object run() throws InterruptedException {
        boolean same = get() == get();
        shared = null;
        Thread other = new Thread(() -> get());         // runs 1 1
        other.start();
        other.join();
        try {
            return Failing.VALUE;
        } catch (ExceptionInInitializerError e) {
            return same + text() + text();              // runs 1
        }
    }
}
