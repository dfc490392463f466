package dev.barbell.source.proof;

import com.google.common.collect.Lists;
import dev.barbell.model.paths.PieceProver;
import dev.barbell.model.paths.PossibleWay;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import dev.barbell.source.copy.ProbedClasses;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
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
        Copies current = copies();
        OptionalInt ofFile = current.files().firstSlotOf(place.file());
        Map<Integer, Map<Long, PossibleWay>> ways = new HashMap<>();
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
                MethodProof proof = new MethodProof(
                        new MethodCode(method), current.classes(), current.accessors(), place.body(), firstSlot);
                // A body's own region comes last, as it is the likeliest to have too many ways.
                Lists.reverse(regions)
                        .forEach(region -> ways.put(
                                region, proof.waysThrough(place.body().regions().get(region), taken)));
            } catch (RuntimeException tooManyWaysOrDamaged) {
                // The regions that are left stay unproved, and results say so.
            }
        }
        return current.files().hasChanged() ? Map.of() : ways;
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
