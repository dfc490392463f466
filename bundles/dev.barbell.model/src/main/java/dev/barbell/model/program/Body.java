package dev.barbell.model.program;

import java.util.List;
import java.util.Objects;

/**
 * Code that is entered as a whole. It owns {@code counters} counters, numbered from 0, which counts its entries.
 *
 * @param key what call sites name it by: {@code package.Class#signature}, with a suffix for a lambda
 * @param returnsValue true for a constructor too, whose result is the new object
 * @param staticsOf the project's other classes whose static fields it uses
 * @param regions its own, then its loops'. An initializer has none
 * @param catches the counters of its {@code catch} clauses
 * @param outcomes in words, for each counter of a condition, an operand, an arm or a {@code catch}
 */
public record Body(
        String key,
        int line,
        int parameters,
        boolean returnsValue,
        int counters,
        List<CallSite> calls,
        List<Statement> statements,
        List<Conditional> conditionals,
        List<Switch> switches,
        List<String> staticsOf,
        List<Region> regions,
        List<Integer> catches,
        List<Condition> outcomes) {
    public Body {
        Objects.requireNonNull(key, "key");
        if (counters < 1) {
            throw new IllegalArgumentException(key + " has no entry counter");
        }
        calls = List.copyOf(calls);
        statements = List.copyOf(statements);
        conditionals = List.copyOf(conditionals);
        switches = List.copyOf(switches);
        staticsOf = List.copyOf(staticsOf);
        regions = List.copyOf(regions);
        catches = List.copyOf(catches);
        outcomes = List.copyOf(outcomes);
    }

    public boolean isLambda() {
        return !key.endsWith(")");
    }

    public boolean isStaticInitializer() {
        return key.endsWith(Method.STATIC_INITIALIZER);
    }

    public boolean isInitializer() {
        return isStaticInitializer() || key.endsWith(Method.INSTANCE_INITIALIZER);
    }

    /** A statement starts as often as its counter says. Statements that always run together share one. */
    public record Statement(int line, int counter) {}

    /** A condition is true, or false, as often as the named counters add up to. */
    public record Conditional(Kind kind, int line, int column, List<Integer> whenTrue, List<Integer> whenFalse) {
        public Conditional {
            Objects.requireNonNull(kind, "kind");
            whenTrue = List.copyOf(whenTrue);
            whenFalse = List.copyOf(whenFalse);
        }

        public enum Kind {
            IF,
            LOOP,
            FOR_EACH,
            /** The condition of a {@code ?:}. */
            CHOICE,
            /** The {@code when} of a case. */
            GUARD,
            /** An operand of {@code &&} or {@code ||}. */
            OPERAND,
            /** A comparison used as a value. */
            COMPARISON
        }
    }

    /** The arms of a {@code switch}. One that may match nothing has a further arm for that, on its own line. */
    public record Switch(int line, List<Arm> arms) {
        public Switch {
            arms = List.copyOf(arms);
        }

        /** Counts the times it was chosen, and not the times that control fell into it. */
        public record Arm(int line, int counter) {}
    }
}
