package targets;

import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.*;

/** Probes add no member, and leave constants constant. */
public class Members {
    static final int LIMIT = 2 > 1 ? 4 : 5;
    static final int[] TABLE;

    static {
        TABLE = new int[LIMIT];                         // runs 1
        for (int i = 0; i < LIMIT; i++) TABLE[i] = i;   // true 4, false 1
    }

    @interface Sized { int value() default LIMIT > 1 ? 1 : 0; }

    static class Plain implements Serializable {
        static final String NAME = "a" + "b";
        int field = 1;

        int get() { return field; }
    }

    interface Defaults {
        List<Integer> ALL = List.of(pick());

        static int pick() { return 3; }                 // runs 1

        default int first() { return ALL.get(0); }      // runs 1
    }

    enum Operation {
        PLUS(TABLE.length > 0 ? "+" : "") {             // true 1, false 0
            int apply(int n) { return n + 1; }          // runs 1
        },
        SAME("=");

        Operation(String sign) {
            Objects.requireNonNull(sign);               // runs 2
        }

        int apply(int n) { return n; }                  // runs 0
    }

    static String members(Class<?> type) {
        Set<String> names = new TreeSet<>();
        for (Object member : type.getDeclaredMethods()) names.add(member.toString());
        for (Object member : type.getDeclaredFields()) names.add(member.toString());
        for (Object member : type.getDeclaredConstructors()) names.add(member.toString());
        return names.toString();
    }

    public static Object run() {
        @Sized(LIMIT == 4 ? 1 : 2) final int local = LIMIT > 3 ? 100 : 200;
        byte narrowed = local;
        char letter = narrowed > 0 ? 'a' : 0;
        switch (narrowed) { case local: letter++; }
        return ObjectStreamClass.lookup(Plain.class).getSerialVersionUID() + members(Plain.class)
                + members(Operation.class) + members(Members.class) + Operation.PLUS.apply(1)
                + new Defaults() {}.first() + letter + (Plain.NAME == "ab");
    }
}
