package dev.barbell.source.parse;

import dev.barbell.model.program.Condition;
import dev.barbell.source.parse.ScannedRegion.Label;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.GuardedPattern;

/** Writes the flow of either kind of {@code switch}. */
record FlowSwitches(FlowState flow, ASTNode choice, Expression selector) {
    void scan(List<?> statements, boolean alwaysMatches) {
        ScannedRegion code = flow.code();
        flow.expressions().evaluate(selector);
        flow.mayThrow(selector);
        Map<SwitchProbes.Group, Label> arms = new LinkedHashMap<>();
        SwitchProbes.groups(statements).forEach(group -> arms.put(group, new Label()));
        Label after = new Label();
        Label otherwise = alwaysMatches ? null : after;
        for (Map.Entry<SwitchProbes.Group, Label> arm : arms.entrySet()) {
            if (arm.getKey().isDefault()) {
                otherwise = arm.getValue();
            } else {
                tryArm(arm.getKey(), arm.getValue());
            }
        }
        if (otherwise == null) {
            code.stop();
        } else {
            flow.when(choice, choice, false);
            code.goTo(otherwise);
        }
        flow.within(
                FlowState.leaving(choice, after),
                () -> arms.forEach((group, start) -> {
                    code.place(start);
                    flow.inBranch(null, () -> group.statements().forEach(flow.statements()::scan));
                    if (group.labels().get(0).isSwitchLabeledRule()) {
                        code.goTo(after);
                    }
                }));
        code.place(after);
    }

    private void tryArm(SwitchProbes.Group group, Label start) {
        List<Expression> labels = SwitchProbes.labelsOf(group.labels());
        GuardedPattern guarded =
                labels.get(labels.size() - 1) instanceof GuardedPattern last && last.getExpression() != null
                        ? last
                        : null;

        Label next = new Label();
        flow.code().fork(next);
        // A value whose guard fails goes on to match another arm, so that arm is another choice.
        Condition matches = flow.sites().outcomeOf(group.labels().get(0), true);
        flow.code()
                .when(
                        guarded == null ? choice : guarded,
                        guarded == null
                                ? matches
                                : new Condition(matches.line(), matches.code(), matches.outcome(), List.of()));
        if (guarded == null) {
            flow.code().goTo(start);
        } else {
            flow.expressions().testUnderOwnMark(guarded.getExpression(), start, next);
        }
        flow.code().place(next);
    }
}
