package targets;

public class Branches {
    public static Object run() {
        int n = 0;
        for (int i = 0; i < 3; i++) {                   // runs 1 | true 3, false 1
            if (i == 1) {                               // runs 3 | true 1, false 2
                continue;                               // runs 1
            }
            n += i;                                     // runs 2
        }
        for (int i = 0; i < 4; i++)
            if (i > 0)                                  // true 3, false 1
                if (i > 2) n += 10;                     // runs 3 1 | true 1, false 2
                else n += 100;                          // runs 2
        for (int i = 0; i < 4; i++) {
            if (i == 0) n++;else if (i == 1) n--;else;  // true 1, false 3; true 1, false 2
            if (!(i < 1)) n *= 2;                       // true 3, false 1
            n += i % 2 == 0 ? 1 : i > 2 ? 2 : 3;        // true 2, false 2; true 1, false 1
        }
        Boolean boxed = n > 0;                          // true 1, false 0
        if (boxed) n++;                                 // true 1, false 0
        return(n);                                      // runs 1
    }
}
