package dev.barbell.source.proof;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Makes terms, so that those which are built alike are the same object. */
final class Terms {
    /** Nearly every instruction makes one, and the methods that a record generates are slow until they are compiled. */
    private record Key(Object function, List<Term> operands, long low, long high, int size) {
        @Override
        public int hashCode() {
            return 31 * function.hashCode() + operands.hashCode();
        }

        @Override
        public boolean equals(Object object) {
            return object instanceof Key other
                    && low == other.low
                    && high == other.high
                    && size == other.size
                    && function.equals(other.function)
                    && operands.equals(other.operands);
        }
    }

    private record Unknown(int instruction, Object role) {
        @Override
        public int hashCode() {
            return 31 * instruction + role.hashCode();
        }

        @Override
        public boolean equals(Object object) {
            return object instanceof Unknown other && instruction == other.instruction && role.equals(other.role);
        }
    }

    private final Map<Key, Term> known = new HashMap<>();
    private final Map<Long, Term> ints = new HashMap<>();
    private final Map<Long, Term> longs = new HashMap<>();
    private final Map<Object, Integer> identities = new HashMap<>();
    private int count;
    private int nextIdentity = 1;

    Term of(Object function, ValueRange range, int size, List<Term> operands) {
        return make(function, operands, range, size, Term.BEFORE_THE_RUN);
    }

    Term of(Object function, Type type, Term... operands) {
        return of(function, ValueRange.of(type), type.getSize(), List.of(operands));
    }

    Term of(Object function, ValueRange range, Term... operands) {
        return of(function, range, 1, List.of(operands));
    }

    private Term make(Object function, List<Term> operands, ValueRange range, int size, int origin) {
        Key key = new Key(function, operands, range.low(), range.high(), size);
        Term term = known.get(key);
        if (term == null) {
            term = new Term(count++, function, operands, range, size, origin);
            known.put(key, term);
        }
        return term;
    }

    Term constant(long value, int size) {
        Map<Long, Term> constants = size == 1 ? ints : longs;
        Term term = constants.get(value);
        if (term == null) {
            term = new Term(
                    count++,
                    new Term.Constant(value),
                    List.of(),
                    new ValueRange(value, value),
                    size,
                    Term.BEFORE_THE_RUN);
            constants.put(value, term);
        }
        return term;
    }

    Term constant(int value) {
        return constant(value, 1);
    }

    /** The caller knows that the sum does not overflow. */
    Term plus(Term term, long amount, int size) {
        Term base = term.base();
        long offset = term.offset() + amount;
        if (base == null) {
            return constant(offset, size);
        } else if (offset == 0 && base.getSize() == size) {
            return base;
        }
        return of(new Term.Offset(offset), base.range().plus(new ValueRange(offset, offset)), size, List.of(base));
    }

    /** The first of the numbers that stand for some objects which are no others, such as an enum's constants. */
    int identityOf(Object objects, int howMany) {
        return identities.computeIfAbsent(objects, same -> {
            nextIdentity += howMany;
            return nextIdentity - howMany;
        });
    }

    /** An instruction, where unknowns come up. {@code call} is absent unless it is in an accessor. */
    record Site(Terms terms, @Nullable Term call, int instruction) {
        /** {@code role} tells it from the others of this instruction. */
        Term unknown(Object role, ValueRange range, int size) {
            return terms.make(
                    new Unknown(instruction, role),
                    call == null ? List.of() : List.of(call),
                    range,
                    size,
                    call == null ? instruction : call.origin());
        }

        Term result(Type type) {
            return unknown(this.getClass(), ValueRange.of(type), type.getSize());
        }

        Term object() {
            return unknown(this.getClass(), ValueRange.OBJECT, 1);
        }
    }
}
