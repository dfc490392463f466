package dev.barbell.core.store;

import static com.google.common.collect.Lists.transform;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.CallSite.Dispatch;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.Region;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Body} as a recording holds it. */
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
        List<Integer> catches) {
    static StoredBody of(Body body) {
        return new StoredBody(
                body.key(),
                body.line(),
                body.parameters(),
                body.returnsValue(),
                body.counters(),
                transform(body.calls(), StoredCall::of),
                transform(body.statements(), each -> new StoredCounter(each.line(), each.counter())),
                transform(body.conditionals(), StoredConditional::of),
                transform(body.switches(), StoredSwitch::of),
                body.staticsOf(),
                transform(body.regions(), StoredRegion::of),
                body.catches());
    }

    Body toModel() {
        return new Body(
                key,
                line,
                parameters,
                returnsValue,
                counters,
                transform(calls, StoredCall::toModel),
                transform(statements, each -> new Body.Statement(each.line, each.counter)),
                transform(conditionals, StoredConditional::toModel),
                transform(switches, StoredSwitch::toModel),
                staticsOf,
                transform(regions, StoredRegion::toModel),
                catches);
    }

    record StoredCounter(int line, int counter) {}

    record StoredCall(
            String target,
            Dispatch dispatch,
            @Nullable String receiver,
            int line,
            int parameters,
            boolean usesResult,
            boolean early,
            List<Integer> reachedBy) {
        static StoredCall of(CallSite call) {
            return new StoredCall(
                    call.target(),
                    call.dispatch(),
                    call.receiver(),
                    call.line(),
                    call.parameters(),
                    call.usesResult(),
                    call.early(),
                    call.reachedBy());
        }

        CallSite toModel() {
            return new CallSite(target, dispatch, receiver, line, parameters, usesResult, early, reachedBy);
        }
    }

    record StoredConditional(
            Body.Conditional.Kind kind, int line, int column, List<Integer> whenTrue, List<Integer> whenFalse) {
        static StoredConditional of(Body.Conditional each) {
            return new StoredConditional(each.kind(), each.line(), each.column(), each.whenTrue(), each.whenFalse());
        }

        Body.Conditional toModel() {
            return new Body.Conditional(kind, line, column, whenTrue, whenFalse);
        }
    }

    record StoredSwitch(int line, List<StoredCounter> arms) {
        static StoredSwitch of(Body.Switch choice) {
            return new StoredSwitch(
                    choice.line(), transform(choice.arms(), arm -> new StoredCounter(arm.line(), arm.counter())));
        }

        Body.Switch toModel() {
            return new Body.Switch(line, transform(arms, arm -> new Body.Switch.Arm(arm.line, arm.counter)));
        }
    }

    record StoredRegion(
            int line, int lastLine, int entries, int thrown, Region.Tracking tracking, List<StoredInstruction> flow) {
        static StoredRegion of(Region region) {
            return new StoredRegion(
                    region.line(),
                    region.lastLine(),
                    region.entries(),
                    region.thrown(),
                    region.tracking(),
                    transform(region.flow(), StoredInstruction::of));
        }

        Region toModel() {
            return new Region(line, lastLine, entries, thrown, tracking, transform(flow, StoredInstruction::toModel));
        }
    }

    record StoredCondition(int line, String code, String outcome) {}

    record StoredInstruction(
            FlowInstruction.Kind kind, int value, @Nullable StoredCondition condition) {
        static StoredInstruction of(FlowInstruction step) {
            Condition when = step.condition();
            return new StoredInstruction(
                    step.kind(),
                    step.value(),
                    when == null ? null : new StoredCondition(when.line(), when.code(), when.outcome()));
        }

        FlowInstruction toModel() {
            return new FlowInstruction(
                    kind,
                    value,
                    condition == null ? null : new Condition(condition.line, condition.code, condition.outcome));
        }
    }
}
