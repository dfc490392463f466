package dev.barbell.source.parse;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.FlowInstruction;
import java.util.List;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.ConstructorInvocation;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SuperConstructorInvocation;

/** Puts the entry and exit probes around a method, a constructor or a lambda. */
record EntryExitProbes(BodyScanner scanner) {
    void scanBlock(Block block) {
        open(AstNodes.start(block));
        scanner.statements().scan(block, ScannedBody.ENTRY);
        close(AstNodes.end(block));
        scanFlow(block);
    }

    /** Takes the block or the expression of the method or the lambda. */
    private void scanFlow(ASTNode code) {
        FileScan file = scanner.file();
        ASTNode declaration = code.getParent();
        boolean safe =
                code instanceof Block block ? Completion.cannotThrow(block) : Completion.isSafe((Expression) code);
        ScannedRegion region =
                scanner.body().paths().addRegion(scanner.body().line(), file.lastLine(code), ScannedBody.ENTRY, !safe);
        if (!scanner.sites().hasCalls()) {
            return;
        }
        long start = System.nanoTime();
        FlowState flow = new FlowState(scanner, region);
        Integer implicitSuper = scanner.sites().callAt(declaration);
        if (implicitSuper != null) {
            flow.step(FlowInstruction.Kind.CALL, implicitSuper);
        }
        if (code instanceof Block block) {
            flow.statements().scan(block);
        } else {
            flow.expressions().evaluate(code);
        }
        flow.finish();
        file.file().addPathNanos(System.nanoTime() - start);
    }

    /** Nothing may enclose {@code this(...)} or {@code super(...)}, so the frame starts after it. */
    void scanConstructor(MethodDeclaration constructor, ITypeBinding type) {
        ScannedBody body = scanner.body();
        List<Statement> statements = AstNodes.of(constructor.getBody().statements(), Statement.class);
        Statement call = statements.stream()
                .filter(each -> each instanceof ConstructorInvocation || each instanceof SuperConstructorInvocation)
                .findFirst()
                .orElse(null);
        body.setEarly(true);
        if (!(call instanceof ConstructorInvocation)) {
            scanner.calls().implicitInConstructor(constructor, type, call == null);
        }
        if (call == null) {
            body.setEarly(false);
            scanBlock(constructor.getBody());
            return;
        }
        int index = statements.indexOf(call);
        scanner.statements().scanAll(statements.subList(0, index), StatementProbes.UNKNOWN);
        body.add(new Body.Statement(scanner.file().line(call), ScannedBody.ENTRY));
        scanner.scanExpression(call, List.of());
        body.setEarly(false);
        body.openFrame(AstNodes.end(call));
        scanner.statements().scanAll(statements.subList(index + 1, statements.size()), ScannedBody.ENTRY);
        body.closeFrame(scanner.file().lastToken(constructor.getBody()));
        scanFlow(constructor.getBody());
    }

    /** Scans a lambda of this body as a body of its own. */
    void scanLambda(LambdaExpression lambda) {
        FileScan file = scanner.file();
        ScannedMethod method = scanner.body().method();
        ITypeBinding type = lambda.resolveTypeBinding();
        IMethodBinding implemented = type == null ? null : type.getFunctionalInterfaceMethod();
        boolean returnsValue = implemented != null && Bindings.returnsValue(implemented);
        ScannedBody body = method.addBody(
                method.nextLambdaKey(), file.line(lambda), lambda.parameters().size(), returnsValue);
        if (implemented != null) {
            file.file().addType(new HierarchyReader(file.bindings()).ofLambda(body.key(), type, implemented));
        }
        EntryExitProbes inner = new BodyScanner(file, body).frames();
        if (lambda.getBody() instanceof Block block) {
            inner.scanBlock(block);
        } else if (implemented == null) {
            method.giveUp("JDT cannot resolve the type of the lambda on line " + file.line(lambda));
        } else {
            inner.scanExpressionBody(lambda.getBody(), returnsValue);
        }
    }

    /** The block has the shape of the overload that was chosen, so the choice stays the same. */
    private void scanExpressionBody(ASTNode expression, boolean returnsValue) {
        ScannedBody body = scanner.body();
        body.add(new Body.Statement(scanner.file().line(expression), ScannedBody.ENTRY));
        open(AstNodes.start(expression));
        body.insert(AstNodes.start(expression), returnsValue ? "return " : "");
        scanner.scanExpression(expression, List.of(ScannedBody.ENTRY));
        body.insert(AstNodes.end(expression), ";");
        close(AstNodes.end(expression));
        scanFlow(expression);
    }

    private void open(int position) {
        scanner.body().insert(position, "{");
        scanner.body().openFrame(position);
    }

    private void close(int position) {
        scanner.body().closeFrame(position);
        scanner.body().insert(position, "}");
    }
}
