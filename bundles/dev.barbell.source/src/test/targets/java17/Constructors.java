package targets;

public class Constructors {
    static class Base {
        final int size;

        Base(int size) {
            if (size < 0) throw new IllegalArgumentException(); // true 1, false 3
            this.size = size;                           // runs 3
        }
    }

    static class Derived extends Base {
        final String label = size > 1 ? "many" : "one"; // true 1, false 1
        final int late;

        {
            late = label.length();                      // runs 2
        }

        Derived(boolean many) {
            this(many ? 2 : 1);                         // true 1, false 1
        }

        Derived(int size) { super(size > 9 ? 9 : size);} // true 0, false 3
    }

    record Range(int from, int to) {
        Range {
            if (from > to) {                            // true 1, false 1
                to = from;                              // runs 1
            }
        }

        Range(int only) {
            this(only, only);
        }
    }

    class Inner {}

    static class Outside extends Inner {
        Outside(Constructors outer) {
            outer.super();                              // runs 1
        }
    }

    public static Object run() {
        try {
            new Derived(-1);
        } catch (IllegalArgumentException expected) {
            new Outside(new Constructors());            // runs 1
        }
        Base anonymous = new Base(3) {
            int extra;

            { extra = size; }                           // runs 1
        };
        return new Derived(true).late + new Derived(false).label + new Range(3, 1) + new Range(2) + anonymous.size;
    }
}
