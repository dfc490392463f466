package dev.barbell.source.parse;

import dev.barbell.model.program.FlowInstruction;
import dev.barbell.source.parse.ScannedRegion.Label;
import dev.barbell.source.parse.ScannedRegion.Mark;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Statement;
import org.jspecify.annotations.Nullable;

/**
 * The state of the scan of one region's flow: where jumps go from here, and which mark vouches for the code here. A
 * mark serves for as long as nothing can have turned control aside since its probe.
 */
final class FlowState {
    /** Says where a jump goes, if it is one that this scope takes. */
    interface Scope {
        @Nullable
        Label take(Jump jump);
    }

    private final BodyScanner scanner;
    private final ScannedRegion code;
    private final Deque<Scope> scopes = new ArrayDeque<>();
    private final Set<Jump> exits = new LinkedHashSet<>();
    private final Label end = new Label();
    private @Nullable Mark mark;
    private @Nullable Jump exception;
    private int jumps;
    private int guards;
    private int resources;

    FlowState(BodyScanner scanner, ScannedRegion code) {
        this.scanner = scanner;
        this.code = code;
        mark = code.start();
    }

    BodyScanner scanner() {
        return scanner;
    }

    FlowSites sites() {
        return scanner.sites();
    }

    ScannedRegion code() {
        return code;
    }

    FlowStatements statements() {
        return new FlowStatements(this);
    }

    FlowExpressions expressions() {
        return new FlowExpressions(this);
    }

    /** Returns the jumps that leave the region. */
    Set<Jump> finish() {
        code.place(end);
        code.finish();
        return exits;
    }

    /** Scans a statement. Where an exception may be caught, each has its own mark, which tells how far a run got. */
    void inStatement(Statement statement, boolean guarded, Runnable scan) {
        if (mark == null || guarded || guards > 0) {
            Mark own = code.addMark();
            sites().ahead(statement).fill(() -> own.probe("", ";"));
            mark = own;
        }
        Mark before = mark;
        int jumpsBefore = jumps;
        scan.run();
        mark = jumps == jumpsBefore && !guarded ? before : null;
    }

    /** Scans code that may or may not run, under its own mark or else that of its first statement. */
    void inBranch(@Nullable Mark own, Runnable scan) {
        Mark before = mark;
        mark = own;
        if (own != null) {
            passException();
        }
        scan.run();
        mark = before;
    }

    /** After a block that a {@code break} may have left ahead of the last mark in it. */
    void forgetMark() {
        mark = null;
    }

    void step(FlowInstruction.Kind kind, int value) {
        Objects.requireNonNull(mark).use();
        code.add(kind, value);
        passException();
    }

    /** The first scan has named the outcomes of the node. */
    void when(Object choice, ASTNode node, boolean holds) {
        code.when(choice, sites().outcomeOf(node, holds));
    }

    void within(Scope scope, Runnable scan) {
        scopes.push(scope);
        scan.run();
        scopes.pop();
    }

    /** Scans code whose exceptions may not end the region. Closing resources may throw anything. */
    void guarded(boolean guard, boolean closing, Runnable scan) {
        guards += guard ? 1 : 0;
        resources += closing ? 1 : 0;
        scan.run();
        guards -= guard ? 1 : 0;
        resources -= closing ? 1 : 0;
    }

    /** Scans code that may throw at its start, and after each mark and step in it. */
    void throwing(ASTNode node, Runnable scan) {
        Jump outer = exception;
        exception = guards == 0 ? null : exceptionFrom(node);
        passException();
        scan.run();
        exception = outer;
    }

    private Jump exceptionFrom(ASTNode node) {
        return resources > 0 ? Jump.anyException(node) : Jump.exceptionFrom(node);
    }

    void mayThrow(ASTNode node) {
        throwing(node, () -> {});
    }

    private void passException() {
        Label handler = exception == null ? null : destination(exception);
        if (handler != null) {
            code.fork(handler);
        }
    }

    void jump(Jump jump) {
        jumps++;
        Label target = destination(jump);
        if (target == null) {
            code.stop();
        } else {
            code.goTo(target);
        }
    }

    private @Nullable Label destination(Jump jump) {
        for (Scope scope : scopes) {
            Label label = scope.take(jump);
            if (label != null) {
                return label;
            }
        }
        if (jump.statement() == null) {
            return null;
        }
        exits.add(jump);
        return end;
    }

    /** The scope of a statement that {@code break} or {@code yield} leaves. */
    static Scope leaving(ASTNode target, Label after) {
        return jump -> target.equals(Jump.targetOf(jump.statement())) ? after : null;
    }
}
