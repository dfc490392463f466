package dev.barbell.model.coverage;

import com.google.common.base.Ascii;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/**
 * A line on which a statement or a condition starts.
 *
 * @param times of its statement or branch that ran most, in the traces that hold
 * @param tests by their indexes in {@link SuiteHits}, with the due ones that ran it earlier
 * @param member absent for code that Barbell has not recorded yet
 */
public record CoveredLine(
        int number,
        State state,
        long times,
        int statements,
        int coveredStatements,
        List<Branch> branches,
        RoaringBitmap tests,
        @Nullable Member member) {
    /**
     * The method that a line is in, which may be one of an anonymous or local class. A lambda is part of its method.
     *
     * @param className of the named class around it
     * @param key as its body has it
     * @param calls how often its first statement has run
     */
    public record Member(String className, String key, int line, long calls) {
        /** The binary name of its own class. */
        public String owner() {
            return key.substring(0, Math.max(0, key.indexOf('#')));
        }

        public String signature() {
            return key.substring(key.indexOf('#') + 1);
        }

        /** As in {@code Lexer.read(int)}. One of an anonymous or local class has its line too. */
        public String name() {
            String parameters = ShortNames.withoutPackages(signature()).replaceFirst("^[^(]*", "");
            boolean isInitializer = Set.of(Method.STATIC_INITIALIZER, Method.INSTANCE_INITIALIZER)
                    .contains(signature());
            return ShortNames.ofMethod(className + "#" + signature()).replace('$', '.')
                    + (isInitializer ? "" : parameters)
                    + (owner().equals(className) ? "" : " on line " + line);
        }
    }

    public enum State {
        COVERED("covered"),
        PARTLY("partly covered"),
        MISSED("not covered"),
        /** It or its method's tests have changed since they ran. */
        DUE("unknown until the affected tests have run"),
        /** Its class is woven or is not Java, or its method is too large for probes. */
        UNPROBED("unknown, as it ran without full probes");

        private final String words;

        State(String words) {
            this.words = words;
        }

        public boolean isCovered() {
            return this == COVERED || this == PARTLY;
        }

        public boolean isUnknown() {
            return this == DUE || this == UNPROBED;
        }
    }

    /** {@code outcome} is as in {@code n < 16 is false}. */
    public record Branch(String outcome, long times) {}

    /** A line of code that was typed since the last run. */
    public static CoveredLine edited(int number) {
        return new CoveredLine(number, State.DUE, 0, 1, 0, List.of(), new RoaringBitmap(), null);
    }

    CoveredLine movedTo(int later) {
        return new CoveredLine(later, state, times, statements, coveredStatements, branches, tests, member);
    }

    /** Empty for code that has not been recorded, as is the class's name. */
    public String methodKey() {
        return member == null ? "" : member.key();
    }

    public String className() {
        return member == null ? "" : member.className();
    }

    public int coveredBranches() {
        return (int) branches.stream().filter(branch -> branch.times() > 0).count();
    }

    /** As in "Partly covered: ran 3 times, in 2 tests. Never: n < 16 is false." */
    public String sentence() {
        String words = Ascii.toUpperCase(state.words.charAt(0)) + state.words.substring(1);
        if (!state.isCovered()) {
            return words + ".";
        }
        String missed = branches.stream()
                .filter(branch -> branch.times() == 0)
                .map(Branch::outcome)
                .collect(Collectors.joining("; "));
        return words
                + String.format(
                        Locale.ROOT,
                        ": ran %,d %s, in %s.",
                        times,
                        times == 1 ? "time" : "times",
                        NumberFormats.count(tests.getCardinality(), "test"))
                + (missed.isEmpty() ? "" : " Never: " + missed + ".")
                + (coveredStatements < statements ? " Some of its statements never ran." : "");
    }
}
