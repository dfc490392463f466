package dev.barbell.source.proof;

import com.google.common.collect.Maps;
import dev.barbell.model.paths.PossibleWay;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Region;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Follows the ways through the regions of one compiled method, as thoroughly as its size allows. */
final class MethodProof {
    private static final ProofContext.Effort THOROUGH = new ProofContext.Effort(8, 6000);
    private static final ProofContext.Effort ROUGH = new ProofContext.Effort(1, 2_000_000);

    private final MethodCode code;
    private final CompiledCode classes;
    private final Accessors accessors;
    private final Body body;
    private final int firstSlot;
    private boolean isLarge;

    /** {@code firstSlot} is that of the body's first counter. */
    MethodProof(MethodCode code, CompiledCode classes, Accessors accessors, Body body, int firstSlot) {
        this.code = code;
        this.classes = classes;
        this.accessors = accessors;
        this.body = body;
        this.firstSlot = firstSlot;
        isLarge = 6 * code.size() > THOROUGH.mostSteps();
    }

    /** In a large method, a loop's round is followed by itself, with nothing known of what came before. */
    Map<Long, PossibleWay> waysThrough(Region region, IntPredicate taken) {
        if (!isLarge) {
            try {
                RegionObserver observer = new RegionObserver(code, body, region, firstSlot, taken);
                follow(observer, List.of(), THOROUGH);
                return observer.ways();
            } catch (SymbolicExecution.TooManyWaysException e) {
                isLarge = true;
            }
        }
        RegionObserver observer = new RegionObserver(code, body, region, firstSlot, taken);
        follow(observer, observer.isLoop() ? observer.isolateRounds() : List.of(), ROUGH);
        return observer.ways();
    }

    IntPredicate movableCounters() {
        BitSet moved = new BitSet();
        follow(
                new ExecutionObserver() {
                    @Override
                    public boolean moves(int from, int to, PathState state) {
                        return to != END;
                    }

                    @Override
                    public void counts(int slot, PathState state) {
                        moved.set(slot);
                    }

                    @Override
                    public void countsInstead(int slot, PathState state) {
                        moved.set(slot);
                    }
                },
                List.of(),
                isLarge ? ROUGH : THOROUGH);
        return counter -> moved.get(firstSlot + counter);
    }

    /** From the start of the method, if there are no {@code starts}. */
    private void follow(ExecutionObserver observer, List<Integer> starts, ProofContext.Effort effort) {
        Terms.Site before = new Terms.Site(new Terms(), null, Term.BEFORE_THE_RUN);
        List<Term> arguments = new ArrayList<>();
        if ((code.method().access & Opcodes.ACC_STATIC) == 0) {
            arguments.add(before.object());
        }
        for (Type type : Type.getArgumentTypes(code.method().desc)) {
            arguments.add(before.unknown(arguments.size(), ValueRange.of(type), type.getSize()));
        }
        SymbolicExecution.run(
                new ProofContext(
                        classes,
                        accessors,
                        before.terms(),
                        body.key().substring(0, body.key().indexOf('#')).replace('.', '/'),
                        code.method().name.equals(Method.CONSTRUCTOR),
                        effort),
                code,
                null,
                Maps.toMap(
                        starts.isEmpty() ? List.of(0) : starts,
                        at -> SymbolicExecution.entering(
                                code, at == 0 ? arguments : List.of(), Facts.NONE, Heap.unknown(before))),
                observer);
    }
}
