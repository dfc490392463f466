package dev.barbell.source.parse;

import dev.barbell.source.parse.ScannedRegion.Item;
import dev.barbell.source.parse.ScannedRegion.Label;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.ThrowStatement;
import org.eclipse.jdt.core.dom.TryStatement;

/** Writes the flow of a {@code try}. As in compiled code, each way out has its own copy of the {@code finally}. */
record FlowTries(FlowState flow, TryStatement attempt) {
    void scan() {
        Block last = attempt.getFinally();
        if (last == null) {
            scanWithCatches();
            return;
        }
        ScannedRegion code = flow.code();
        Map<Jump, Label> exits = new LinkedHashMap<>();
        // A jump out of the finally drops the exception, as a catch does.
        boolean swallows = !AstNodes.find(
                        last, Statement.class, each -> Jump.isOne(each) && !(each instanceof ThrowStatement))
                .isEmpty();
        flow.within(
                jump -> exits.computeIfAbsent(jump, key -> new Label()),
                () -> flow.guarded(swallows, false, this::scanWithCatches));
        List<Item> closing = code.cut(() -> flow.statements().scanBranch(last));
        Label after = new Label();
        code.paste(closing);
        code.goTo(after);
        exits.forEach((jump, start) -> {
            code.place(start);
            code.paste(closing);
            flow.jump(jump);
        });
        code.place(after);
    }

    private void scanWithCatches() {
        ScannedRegion code = flow.code();
        Map<CatchClause, Label> clauses = new LinkedHashMap<>();
        AstNodes.of(attempt.catchClauses(), CatchClause.class).forEach(clause -> clauses.put(clause, new Label()));
        Map<Jump, Label> exceptions = new LinkedHashMap<>();
        flow.within(
                jump -> jump.thrown().isEmpty() ? null : exceptions.computeIfAbsent(jump, key -> new Label()),
                () -> flow.guarded(!clauses.isEmpty(), !attempt.resources().isEmpty(), this::scanBody));
        Label after = new Label();
        code.goTo(after);
        exceptions.forEach((exception, start) -> {
            code.place(start);
            dispatch(exception, clauses);
        });
        clauses.forEach((clause, start) -> {
            code.place(start);
            flow.when(attempt, clause, true);
            flow.statements().scanBranch(clause.getBody());
            code.goTo(after);
        });
        code.place(after);
    }

    private void scanBody() {
        AstNodes.of(attempt.resources(), Expression.class).forEach(flow.expressions()::evaluate);
        flow.statements().scanBranch(attempt.getBody());
    }

    private void dispatch(Jump exception, Map<CatchClause, Label> clauses) {
        Jump left = exception;
        for (Map.Entry<CatchClause, Label> clause : clauses.entrySet()) {
            if (left.mayBeCaughtBy(clause.getKey())) {
                flow.code().fork(clause.getValue());
                left = left.past(clause.getKey());
            }
        }
        if (left.thrown().isEmpty()) {
            flow.code().stop();
        } else {
            flow.jump(left);
        }
    }
}
