package dev.barbell.source.proof;

import com.google.common.collect.Streams;
import dev.barbell.model.paths.PieceProver;
import dev.barbell.model.paths.PossibleWay;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Region;
import dev.barbell.source.copy.ProbedClasses;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodNode;

/**
 * Finds the possible ways through a region in the probed copy of its class. That has the very marks and counters that a
 * test would report, and Java's own arithmetic is spelled out in it.
 */
public final class BytecodeProver implements PieceProver {
    private final Program program;
    private final Path cache;
    private final Map<String, Integer> firstCounters = new HashMap<>();
    private ProbedClasses probed;
    private CompiledCode classes;
    private Accessors accessors;

    /** {@code cache} is that of the {@code Instrumenter}. Nothing is proved of the files that it no longer has. */
    public BytecodeProver(Program program, Path cache) {
        this.program = program;
        this.cache = cache;
        program.places()
                .forEach(place -> firstCounters.putIfAbsent(
                        place.file().module() + ":" + place.file().path(), place.firstCounter()));
        open();
    }

    private void open() {
        probed = new ProbedClasses(cache, program);
        classes = new CompiledCode(program, probed);
        accessors = new Accessors(classes);
    }

    @Override
    public synchronized Optional<Map<Long, PossibleWay>> waysThrough(
            Program.Place place, Region region, IntPredicate taken) {
        if (probed.hasChanged()) {
            open();
        }
        OptionalInt ofFile = probed.firstSlotOf(place.file());
        if (ofFile.isEmpty()) {
            return Optional.empty();
        }
        int firstSlot = ofFile.getAsInt()
                + place.firstCounter()
                - Objects.requireNonNull(firstCounters.get(
                        place.file().module() + ":" + place.file().path()));
        try {
            return classes.methodsOf(place.file())
                    .filter(method -> reports(method, firstSlot + region.thrown()))
                    .findFirst()
                    .map(MethodCode::new)
                    .map(code -> follow(code, new RegionObserver(code, place.body(), region, firstSlot, taken)))
                    .filter(ways -> !probed.hasChanged());
        } catch (RuntimeException tooManyWaysOrDamaged) {
            if (Boolean.getBoolean("dbg")) {
                System.err.println(place.body().key());
                tooManyWaysOrDamaged.printStackTrace();
            }
            return Optional.empty();
        }
    }

    private static boolean reports(MethodNode method, int slot) {
        return Streams.stream(method.instructions)
                .anyMatch(instruction -> Instructions.isProbeOn(instruction, "passed", slot));
    }

    private Map<Long, PossibleWay> follow(MethodCode code, RegionObserver observer) {
        Terms terms = new Terms();
        Terms.Site start = new Terms.Site(terms, null, Term.BEFORE_THE_RUN);
        List<Term> arguments = new ArrayList<>();
        if ((code.method().access & Opcodes.ACC_STATIC) == 0) {
            arguments.add(start.object());
        }
        for (Type type : Type.getArgumentTypes(code.method().desc)) {
            arguments.add(start.unknown(arguments.size(), ValueRange.of(type), type.getSize()));
        }
        SymbolicExecution.run(
                new ProofContext(classes, accessors, terms, code.method().name.equals(Method.CONSTRUCTOR)),
                code,
                null,
                SymbolicExecution.entering(code, arguments, Facts.NONE, Heap.unknown(start)),
                observer);
        return observer.ways();
    }
}
