package dev.barbell.source.parse;

import dev.barbell.model.program.Body.Conditional.Kind;
import dev.barbell.source.parse.ConditionProbes.Outcomes;
import java.util.List;
import org.eclipse.jdt.core.dom.BreakStatement;
import org.eclipse.jdt.core.dom.DoStatement;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.WhileStatement;
import org.jspecify.annotations.Nullable;

/**
 * Counts loops. A simple condition stays untouched, so that the JIT still sees a counted loop: true is counted at the
 * start of the body and false after the loop, and each {@code break} is sent past that second probe.
 */
record LoopProbes(BodyScanner scanner) {
    int scanWhile(WhileStatement loop, List<Integer> reach) {
        return scan(loop, List.of(), loop.getExpression(), List.of(), loop.getBody(), reach);
    }

    int scanFor(ForStatement loop, List<Integer> reach) {
        return scan(loop, loop.initializers(), loop.getExpression(), loop.updaters(), loop.getBody(), reach);
    }

    private int scan(
            Statement loop,
            List<?> initializers,
            @Nullable Expression condition,
            List<?> updaters,
            Statement loopBody,
            List<Integer> reach) {
        scanner.scanExpressions(initializers, reach);
        if (condition != null && ConditionProbes.isSimple(condition)) {
            int whenTrue = scanner.conditions().scanSimple(Kind.LOOP, condition, reach);
            scanUpdaters(updaters, List.of(whenTrue));
            return countAround(loop, loopBody, whenTrue);
        }
        Outcomes outcomes =
                condition == null ? Outcomes.NONE : scanner.conditions().scan(Kind.LOOP, condition, reach);
        scanUpdaters(updaters, reach);
        scanBody(loopBody, outcomes.whenTrue());
        return StatementProbes.UNKNOWN;
    }

    private void scanUpdaters(List<?> updaters, List<Integer> reach) {
        if (!updaters.isEmpty() && updaters.get(0) instanceof Expression first) {
            scanner.sites().addAhead(first, AstNodes.start(first));
        }
        scanner.scanExpressions(updaters, reach);
    }

    private void scanBody(Statement loopBody, List<Integer> starts) {
        scanner.sites().open(loopBody);
        scanner.statements().scanNested(loopBody, starts);
        scanner.sites().close(loopBody);
    }

    int scanForEach(EnhancedForStatement loop, List<Integer> reach) {
        ITypeBinding source = loop.getExpression().resolveTypeBinding();
        if (source == null || !source.isArray()) {
            scanner.body().callsOut();
        }
        int whenTrue = scanner.conditions().scanSimple(Kind.FOR_EACH, loop.getExpression(), reach);
        return countAround(loop, loop.getBody(), whenTrue);
    }

    void scanDo(DoStatement loop, List<Integer> reach) {
        scanBody(loop.getBody(), List.of());
        scanner.conditions().scan(Kind.LOOP, loop.getExpression(), reach);
    }

    private int countAround(Statement loop, Statement loopBody, int whenTrue) {
        ScannedBody body = scanner.body();
        List<BreakStatement> breaks = Completion.breaksOutOf(loop);
        String exit = "$barbellExit" + AstNodes.start(loop);
        if (!breaks.isEmpty()) {
            body.insert(AstNodes.start(StatementProbes.withLabels(loop)), exit + ":{");
        }
        scanner.sites().open(loopBody);
        scanner.statements().scanCounted(loopBody, whenTrue);
        scanner.sites().close(loopBody);
        body.insertHit(AstNodes.end(loop), whenTrue + 1);
        if (breaks.isEmpty()) {
            return whenTrue + 1;
        }
        for (BreakStatement jump : breaks) {
            if (jump.getLabel() == null) {
                body.insert(scanner.file().lastToken(jump), exit);
            } else {
                body.insert(AstNodes.start(jump.getLabel()), exit + "/*");
                body.insert(AstNodes.end(jump.getLabel()), "*/");
            }
        }
        body.insert(AstNodes.end(loop), "}");
        return StatementProbes.UNKNOWN;
    }
}
