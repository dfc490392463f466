package targets;

import java.util.List;

public class Loops {
    static final boolean FOREVER = true;

    static int endless(int n) {
        while (true) {                                  // no conditional
            if (++n > 2) return n;                      // runs 3 1
        }
    }

    static int constant(int n) {
        for (; FOREVER; n++) if (n > 1) return n;       // true 1, false 2
    }

    public static Object run() {
        int n = endless(0) + constant(0);
        int found;
        for (;;) { found = 1; break; }
        outer:
        for (int i = 0; i < 3; i++) {                   // true 3, false 0
            inner: for (int j = 0; j < 3; j++) {        // runs 3 | true 6, false 1
                if (i == 1 && j == 1) continue outer;
                if (i == 2) break /* both */ outer;
                if (j == 2) continue inner;
                n++;                                    // runs 3
            }
            n += 10;                                    // runs 1
        }
        int k = 0;                                      // runs 1
        do k++; while (k < 3);                          // runs 1 3 | true 2, false 1
        while (k-- > 0);                                // true 3, false 1
        for (String s : List.of("a", "b", "c")) {       // true 2, false 0
            if (s.equals("b")) break;
        }
        for (int each : new int[] {1, 2}) n += each;    // true 2, false 1
        while (k < 5 && n > 0) k += 2;                  // true 3, false 1; true 3, false 1; true 3, false 0
        block: {
            if (n > 0) break block;
            n = 0;                                      // runs 0
        }
        first: second: while (n > 0) {                  // true 1, false 0
            break first;
        }
        if (n > 0) while (k < 7) k++; else n = 0;       // true 1, false 0; true 2, false 1
        return n + " " + k + " " + found;               // runs 1
    }
}
