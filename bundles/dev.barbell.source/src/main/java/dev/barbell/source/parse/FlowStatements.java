package dev.barbell.source.parse;

import dev.barbell.source.parse.ScannedRegion.Label;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.LabeledStatement;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SwitchStatement;
import org.eclipse.jdt.core.dom.SynchronizedStatement;
import org.eclipse.jdt.core.dom.TryStatement;

/** Writes the flow of statements. One with no project call in it and no jump out of it can only throw. */
record FlowStatements(FlowState flow) {
    void scan(Statement statement) {
        if (!flow.sites().matters(statement)) {
            if (!Completion.cannotThrow(statement)) {
                flow.mayThrow(statement);
            }
            if (!Completion.canCompleteNormally(statement)) {
                flow.code().stop();
            }
        } else if (statement instanceof Block block) {
            AstNodes.of(block.statements(), Statement.class).forEach(this::scan);
        } else if (statement instanceof LabeledStatement labeled) {
            Label after = new Label();
            flow.within(FlowState.leaving(labeled.getBody(), after), () -> scan(labeled.getBody()));
            flow.code().place(after);
            flow.forgetMark();
        } else {
            boolean guarded = statement instanceof TryStatement attempt
                    && !attempt.resources().isEmpty();
            flow.inStatement(statement, guarded, () -> scanParts(statement));
        }
    }

    void scanBranch(Statement statement) {
        flow.inBranch(null, () -> scan(statement));
    }

    private void scanParts(Statement statement) {
        if (statement instanceof IfStatement choice) {
            scanIf(choice);
        } else if (Completion.isLoop(statement)) {
            new FlowLoops(flow, statement).scan();
        } else if (statement instanceof SwitchStatement choice) {
            new FlowSwitches(flow, choice, choice.getExpression())
                    .scan(choice.statements(), SwitchProbes.alwaysMatches(choice));
        } else if (statement instanceof TryStatement attempt) {
            new FlowTries(flow, attempt).scan();
        } else if (statement instanceof SynchronizedStatement locked) {
            flow.expressions().evaluate(locked.getExpression());
            scan(locked.getBody());
        } else {
            flow.expressions().evaluate(statement);
            if (Jump.isOne(statement)) {
                flow.jump(Jump.of(statement));
            }
        }
    }

    private void scanIf(IfStatement choice) {
        Label whenTrue = new Label();
        Label whenFalse = new Label();
        Label after = new Label();
        flow.expressions().test(choice.getExpression(), whenTrue, whenFalse);
        flow.code().place(whenTrue);
        scanBranch(choice.getThenStatement());
        flow.code().goTo(after);
        flow.code().place(whenFalse);
        if (choice.getElseStatement() != null) {
            scanBranch(choice.getElseStatement());
        }
        flow.code().place(after);
    }
}
