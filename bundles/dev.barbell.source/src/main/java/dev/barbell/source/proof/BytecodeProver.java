package dev.barbell.source.proof;

import com.google.common.collect.Lists;
import dev.barbell.model.paths.PieceProver;
import dev.barbell.model.paths.PossibleWay;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.source.copy.ProbedClasses;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the possible ways through a region in the probed copy of its class. That has the very marks and counters that a
 * test would report, and Java's own arithmetic is spelled out in it. Any thread may ask.
 */
public final class BytecodeProver implements PieceProver {
    private record Copies(ProbedClasses files, CompiledCode classes, Accessors accessors) {}

    private final Program program;
    private final Path cache;
    private final IdentityHashMap<SourceFile, Integer> firstCounters = new IdentityHashMap<>();
    private @Nullable Copies copies;

    /** {@code cache} is that of the {@code Instrumenter}. Nothing is proved of the files that it no longer has. */
    public BytecodeProver(Program program, Path cache) {
        this.program = program;
        this.cache = cache;
        program.places().forEach(place -> firstCounters.putIfAbsent(place.file(), place.firstCounter()));
    }

    private synchronized Copies copies() {
        if (copies == null || copies.files().hasChanged()) {
            ProbedClasses files = new ProbedClasses(cache, program);
            CompiledCode classes = new CompiledCode(program, files);
            copies = new Copies(files, classes, new Accessors(classes));
        }
        return copies;
    }

    @Override
    public Map<Integer, Map<Long, PossibleWay>> waysThrough(
            Program.Place place, List<Integer> regions, IntPredicate taken) {
        Map<Integer, Map<Long, PossibleWay>> ways = new HashMap<>();
        // A body's own region comes last, as it is the likeliest to have too many ways.
        boolean holds = prove(
                place,
                proof -> Lists.reverse(regions)
                        .forEach(region -> ways.put(
                                region, proof.waysThrough(place.body().regions().get(region), taken))));
        return holds ? ways : Map.of();
    }

    @Override
    public IntPredicate movableCounters(Program.Place place) {
        List<IntPredicate> found = new ArrayList<>();
        return prove(place, proof -> found.add(proof.movableCounters())) && !found.isEmpty()
                ? found.get(0)
                : counter -> true;
    }

    /** The steps may be ended early. Returns false if the classes have changed meanwhile, which voids their results. */
    private boolean prove(Program.Place place, Consumer<MethodProof> steps) {
        Copies current = copies();
        OptionalInt ofFile = current.files().firstSlotOf(place.file());
        if (ofFile.isPresent()) {
            int firstSlot =
                    ofFile.getAsInt() + place.firstCounter() - Objects.requireNonNull(firstCounters.get(place.file()));
            try {
                MethodNode method = current.classes()
                        .classesOf(place.file())
                        .flatMap(type -> type.methods.stream())
                        .filter(each -> enters(each, firstSlot))
                        .findFirst()
                        .orElseThrow();
                steps.accept(new MethodProof(
                        new MethodCode(method), current.classes(), current.accessors(), place.body(), firstSlot));
            } catch (RuntimeException tooManyWaysOrDamaged) {
                // What is left stays unproved, and results say so.
            }
        }
        return !current.files().hasChanged();
    }

    private static boolean enters(MethodNode method, int slot) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (Instructions.probeOf(instruction).equals("enter")) {
                // A constructor also has that of the field initializers.
                if (Instructions.isProbeOn(instruction, "enter", slot) || !method.name.equals(Method.CONSTRUCTOR)) {
                    return Instructions.isProbeOn(instruction, "enter", slot);
                }
            }
        }
        return false;
    }
}
