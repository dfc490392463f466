package dev.barbell.core.store;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.CallSite.Dispatch;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.Region;
import dev.barbell.model.program.SourceFile;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link SourceFile} as a recording holds it. */
record StoredFile(
        String module,
        String path,
        String digest,
        List<StoredType> types,
        List<StoredMethod> methods,
        @Nullable String uninstrumented) {
    static final RecordCopier<SourceFile, StoredFile> COPIER = new RecordCopier<>(SourceFile.class, StoredFile.class);

    record StoredType(
            String name,
            List<String> supertypes,
            List<StoredOverriding> overridings,
            @Nullable List<String> constants) {
        StoredType {
            // Format 4 has none.
            constants = Objects.requireNonNullElse(constants, List.of());
        }
    }

    record StoredOverriding(String declared, String implementation) {}

    record StoredMethod(
            String className,
            String signature,
            int lines,
            int complexity,
            List<String> reads,
            List<String> writes,
            List<StoredBody> bodies,
            List<String> unresolved,
            @Nullable String uninstrumented) {}

    record StoredBody(
            String key,
            int line,
            int parameters,
            boolean returnsValue,
            int counters,
            List<StoredCall> calls,
            List<StoredCounter> statements,
            List<StoredConditional> conditionals,
            List<StoredSwitch> switches,
            List<String> staticsOf,
            List<StoredRegion> regions,
            List<Integer> catches,
            @Nullable List<StoredCondition> outcomes) {
        StoredBody {
            // Format 4 has none.
            outcomes = Objects.requireNonNullElse(outcomes, List.of());
        }
    }

    record StoredCall(
            String target,
            Dispatch dispatch,
            @Nullable String receiver,
            int line,
            int parameters,
            boolean usesResult,
            boolean early,
            List<Integer> reachedBy) {}

    record StoredCounter(int line, int counter) {}

    record StoredConditional(
            Body.Conditional.Kind kind, int line, int column, List<Integer> whenTrue, List<Integer> whenFalse) {}

    record StoredSwitch(int line, List<StoredCounter> arms) {}

    record StoredRegion(
            int line, int lastLine, int entries, int thrown, Region.Tracking tracking, List<StoredInstruction> flow) {}

    record StoredInstruction(
            FlowInstruction.Kind kind, int value, @Nullable StoredCondition condition) {}

    record StoredCondition(
            int line, String code, String outcome, @Nullable List<Integer> counters) {
        StoredCondition {
            // Format 4 has none.
            counters = Objects.requireNonNullElse(counters, List.of());
        }
    }
}
