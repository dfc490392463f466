package dev.barbell.source.proof;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Makes terms, so that those which are built alike are the same object. */
final class Terms {
    private record Key(Object function, List<Term> operands, ValueRange range, int size) {}

    private record Unknown(int instruction, Object role) {}

    private final Map<Key, Term> known = new HashMap<>();
    private final Map<Object, Integer> identities = new HashMap<>();
    private int nextIdentity = 1;

    Term of(Object function, ValueRange range, int size, List<Term> operands) {
        return make(new Key(function, operands, range, size), Term.BEFORE_THE_RUN);
    }

    Term of(Object function, Type type, Term... operands) {
        return of(function, ValueRange.of(type), type.getSize(), List.of(operands));
    }

    Term of(Object function, ValueRange range, Term... operands) {
        return of(function, range, 1, List.of(operands));
    }

    private Term make(Key key, int origin) {
        return known.computeIfAbsent(
                key, same -> new Term(key.function(), key.operands(), key.range(), key.size(), origin));
    }

    Term constant(long value, int size) {
        return of(new Term.Constant(value), new ValueRange(value, value), size, List.of());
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
    int identityOf(Object objects, int count) {
        return identities.computeIfAbsent(objects, same -> {
            nextIdentity += count;
            return nextIdentity - count;
        });
    }

    /** An instruction, where unknowns come up. {@code call} is absent unless it is in an accessor. */
    record Site(Terms terms, @Nullable Term call, int instruction) {
        /** {@code role} tells it from the others of this instruction. */
        Term unknown(Object role, ValueRange range, int size) {
            return terms.make(
                    new Key(new Unknown(instruction, role), call == null ? List.of() : List.of(call), range, size),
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
