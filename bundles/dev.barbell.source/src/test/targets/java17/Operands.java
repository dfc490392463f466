package targets;

public class Operands {
    static final boolean OFF = false;

    public static Object run() {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < 6; i++) {
            if (i > 1 && i < 5) {                       // true 3, false 3; true 4, false 2; true 3, false 1
                out.append('a');                        // runs 3
            }
            if (i == 0 || i == 1 || i == 5) {           // true 3, false 3; true 1, false 5; true 1, false 4; true 1, false 3
                out.append('b');                        // runs 3
            } else out.append('c');                     // runs 3
            boolean value = !(i < 2) && i != 3;         // true 4, false 2; true 3, false 1
            out.append(value).append(i < 1 | i > 4);    // true 1, false 5; true 1, false 5
            if (OFF && out.length() > 0) {              // true 0, false 6; true 0, false 6; true 0, false 0
                out.append("never");                    // runs 0
            }
            if (OFF) out.append("never");               // no conditional
            assert i >= 0 : "negative";                 // true 6, false 0
        }
        return out;
    }
}
