package dev.barbell.source.parse;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.Instruction;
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
record Frames(BodyScanner scanner) {
    void scanBlock(Block block) {
        open(Nodes.start(block));
        scanner.statements().scan(block, BodyDraft.ENTRY);
        close(Nodes.end(block));
        scanFlow(block);
    }

    /** Takes the block or the expression of the method or the lambda. */
    private void scanFlow(ASTNode code) {
        FileScan file = scanner.file();
        ASTNode declaration = code.getParent();
        boolean safe =
                code instanceof Block block ? Completion.cannotThrow(block) : Completion.isSafe((Expression) code);
        RegionDraft region =
                scanner.body().paths().addRegion(scanner.body().line(), file.lastLine(code), BodyDraft.ENTRY, !safe);
        if (!scanner.sites().hasCalls()) {
            return;
        }
        long start = System.nanoTime();
        Flow flow = new Flow(scanner, region);
        Integer implicitSuper = scanner.sites().callAt(declaration);
        if (implicitSuper != null) {
            flow.step(Instruction.Kind.CALL, implicitSuper);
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
        BodyDraft body = scanner.body();
        List<Statement> statements = Nodes.of(constructor.getBody().statements(), Statement.class);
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
        scanner.statements().scanAll(statements.subList(0, index), Statements.UNKNOWN);
        body.add(new Body.Statement(scanner.file().line(call), BodyDraft.ENTRY));
        scanner.scanExpression(call, List.of());
        body.setEarly(false);
        body.openFrame(Nodes.end(call));
        scanner.statements().scanAll(statements.subList(index + 1, statements.size()), BodyDraft.ENTRY);
        body.closeFrame(scanner.file().lastToken(constructor.getBody()));
        scanFlow(constructor.getBody());
    }

    /** Scans a lambda of this body as a body of its own. */
    void scanLambda(LambdaExpression lambda) {
        FileScan file = scanner.file();
        MethodDraft method = scanner.body().method();
        ITypeBinding type = lambda.resolveTypeBinding();
        IMethodBinding implemented = type == null ? null : type.getFunctionalInterfaceMethod();
        boolean returnsValue = implemented != null && Bindings.returnsValue(implemented);
        BodyDraft body = method.addBody(
                method.nextLambdaKey(), file.line(lambda), lambda.parameters().size(), returnsValue);
        if (implemented != null) {
            file.file().addType(new Hierarchy(file.bindings()).ofLambda(body.key(), type, implemented));
        }
        Frames inner = new BodyScanner(file, body).frames();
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
        BodyDraft body = scanner.body();
        body.add(new Body.Statement(scanner.file().line(expression), BodyDraft.ENTRY));
        open(Nodes.start(expression));
        body.insert(Nodes.start(expression), returnsValue ? "return " : "");
        scanner.scanExpression(expression, List.of(BodyDraft.ENTRY));
        body.insert(Nodes.end(expression), ";");
        close(Nodes.end(expression));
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
