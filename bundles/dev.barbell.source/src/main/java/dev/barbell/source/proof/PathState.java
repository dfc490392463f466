package dev.barbell.source.proof;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.analysis.Frame;

/** All that is known on one way, or on several that have been joined. */
final class PathState {
    final Frame<Term> frame;
    Facts facts;
    Heap heap;
    CounterTrail trail = CounterTrail.EMPTY;
    /** Whether control is falling into an arm of a switch, whose counter then does not move. */
    boolean fallsThrough;

    private boolean possible = true;

    PathState(Frame<Term> frame, Facts facts, Heap heap) {
        this.frame = frame;
        this.facts = facts;
        this.heap = heap;
    }

    PathState copy() {
        PathState copy = new PathState(new Frame<>(frame), facts, heap);
        copy.trail = trail;
        copy.fallsThrough = fallsThrough;
        copy.possible = possible;
        return copy;
    }

    boolean isPossible() {
        return possible;
    }

    PathState assume(Term left, Comparison comparison, Term right) {
        Optional<Facts> more = possible ? facts.with(left, comparison, right) : Optional.empty();
        possible = more.isPresent();
        facts = more.orElse(facts);
        return this;
    }

    /** The way goes on only if the reference is not null. */
    void dereference(Term reference, Terms terms) {
        if (reference.range().low() < 1) {
            assume(reference, Comparison.GREATER, terms.constant(0));
        }
    }

    /** The locals, and then the stack. */
    int slots() {
        return frame.getLocals() + frame.getStackSize();
    }

    /** Absent for a local that has no value. */
    @Nullable
    Term valueAt(int slot) {
        return slot < frame.getLocals() ? frame.getLocal(slot) : frame.getStack(slot - frame.getLocals());
    }

    void setValue(int slot, @Nullable Term value) {
        if (slot < frame.getLocals()) {
            frame.setLocal(slot, value);
        } else {
            frame.setStack(slot - frame.getLocals(), value);
        }
    }

    /** Takes so many values off the stack, and returns them from the bottom up. */
    List<Term> pop(int count) {
        Term[] values = new Term[count];
        for (int i = count - 1; i >= 0; i--) {
            values[i] = frame.pop();
        }
        return List.of(values);
    }

    /** What no instruction will read would only keep states apart. */
    void dropLocalsBut(BitSet live, int kept) {
        for (int local = live.nextClearBit(0); local < frame.getLocals(); local = live.nextClearBit(local + 1)) {
            if (local != kept) {
                frame.setLocal(local, null);
            }
        }
    }

    /** Whether each run that the other stands for is one of this one's. */
    boolean covers(PathState other) {
        for (int slot = 0; slot < slots(); slot++) {
            if (!Objects.equals(valueAt(slot), other.valueAt(slot))) {
                return false;
            }
        }
        return heap.equals(other.heap) && other.facts.hasAll(facts);
    }

    /** What holds in all of some states at one instruction, with the simplest of their trails. */
    static PathState join(List<PathState> states, Terms.Site site) {
        PathState joined = Collections.min(states, Comparator.comparing(state -> state.trail, CounterTrail.SIMPLEST))
                .copy();
        for (int slot = 0; slot < joined.slots(); slot++) {
            joined.setValue(slot, joinSlot(states, slot, site));
        }
        for (PathState state : states) {
            joined.heap = joined.heap.equals(state.heap) ? joined.heap : joined.heap.join(state.heap, site);
            joined.facts = joined.facts.equals(state.facts) ? joined.facts : joined.facts.retaining(state.facts::has);
        }
        return joined;
    }

    private static @Nullable Term joinSlot(List<PathState> states, int slot, Terms.Site site) {
        Term first = states.get(0).valueAt(slot);
        boolean differs = false;
        for (PathState state : states) {
            Term value = state.valueAt(slot);
            if (first == null || value == null || value.getSize() != first.getSize()) {
                return null;
            }
            differs |= !value.equals(first);
        }
        if (first == null || !differs) {
            return first;
        }
        return site.unknown(
                slot,
                states.stream()
                        .map(state -> state.facts.rangeOf(Objects.requireNonNull(state.valueAt(slot))))
                        .reduce(ValueRange::union)
                        .orElseThrow(),
                first.getSize());
    }

    /** Leaves what is worth knowing at the head of a loop in any later round: little of what the loop changes. */
    void forgetRound(Terms.Site head, IntPredicate changes) {
        for (int slot = 0; slot < slots(); slot++) {
            Term value = valueAt(slot);
            if (value != null && (changes.test(slot) || value.origin() >= head.instruction())) {
                setValue(slot, head.unknown(slot, facts.rangeOf(value).widened(value.getSize()), value.getSize()));
            }
        }
        facts = facts.retaining(fact -> fact.origin() < head.instruction());
        heap = heap.forgetting(head);
    }
}
