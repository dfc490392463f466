package targets;

public class Switches {
    enum Size { S, M, L }

    static int classic(int n) {
        int result = 0;
        switch (n) {                                    // arms 2 1 1 1
            case 0:
            case 1:
                result++;                               // runs 2
            case 2:
                result += 10;                           // runs 3
                break;
            case 3:
                int local = 7;
                return local;                           // runs 1
        }
        return result;                                  // runs 4
    }

    static int defaultInTheMiddle(String text) {
        switch (text) {                                 // arms 1 1 0
            case "a": return 1;
            default:
            case "b": text += "!";
            case "c":
        }
        switch (text) {}
        return text.length();
    }

    static String arrows(Size size) {
        StringBuilder out = new StringBuilder();
        switch (size) {                                 // arms 1 1 1
            case S -> out.append("small");              // runs 1
            case M -> { out.append("medium");}          // runs 1
        }
        long value = switch (size) {                    // arms 2 1
            case S, M -> 1;                             // runs 2
            case L -> {
                if (out.length() > 0) throw new IllegalStateException();
                yield 2L;                               // runs 1
            }
        };
        return out + "" + value + switch (size) {       // arms 1 1 1
            case S: out.append('s');
            case M: yield out.length();                 // runs 2
            default: yield 'c';
        };
    }

    static int inALoop() {
        int n = 0;
        for (int i = 0; i < 4; i++) {                   // true 4, false 1
            switch (i) {                                // arms 1 1 2
                case 0: continue;
                case 1: if (n == 0) break; else return -1;
                default: n++;
            }
        }
        return n;
    }

    static int everyRuleLeaves(int n) {
        switch (n) {                                    // arms 1 0
            case 0:
                switch (n) {
                    case 0 -> { return 1; }
                    default -> { throw new IllegalStateException(); }
                }
            default:
                return 2;
        }
    }

    public static Object run() {
        String out = "" + everyRuleLeaves(0) + defaultInTheMiddle("a") + defaultInTheMiddle("z") + inALoop();
        for (int n = 0; n < 5; n++) out += classic(n);
        for (Size size : Size.values()) out += arrows(size);
        return out;
    }
}
