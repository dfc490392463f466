package dev.barbell.source.parse;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.BreakStatement;
import org.eclipse.jdt.core.dom.CatchClause;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.ContinueStatement;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.ReturnStatement;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SuperMethodInvocation;
import org.eclipse.jdt.core.dom.SwitchExpression;
import org.eclipse.jdt.core.dom.ThrowStatement;
import org.eclipse.jdt.core.dom.TryStatement;
import org.eclipse.jdt.core.dom.Type;
import org.eclipse.jdt.core.dom.UnionType;
import org.eclipse.jdt.core.dom.YieldStatement;
import org.jspecify.annotations.Nullable;

/**
 * A way to leave a statement other than by its end.
 *
 * @param statement the break, continue, yield, return or throw statement; absent for an exception out of an expression
 * @param thrown the types that an exception may have, with their subtypes; empty if there is no exception
 */
record Jump(@Nullable Statement statement, List<ITypeBinding> thrown) {
    static boolean isOne(Statement statement) {
        return statement instanceof BreakStatement
                || statement instanceof ContinueStatement
                || statement instanceof ReturnStatement
                || statement instanceof ThrowStatement
                || (statement instanceof YieldStatement result && !result.isImplicit());
    }

    /** Absent for a jump that leaves the body. */
    static @Nullable ASTNode targetOf(@Nullable Statement statement) {
        if (statement instanceof BreakStatement jump) {
            return Completion.target(jump, jump.getLabel());
        } else if (statement instanceof ContinueStatement jump) {
            return Completion.target(jump, jump.getLabel());
        }
        ASTNode node = statement instanceof YieldStatement ? statement : null;
        while (node != null && !(node instanceof SwitchExpression)) {
            node = node.getParent();
        }
        return node;
    }

    static Jump of(Statement statement) {
        if (!(statement instanceof ThrowStatement explicit)) {
            return new Jump(statement, List.of());
        }
        ITypeBinding type = explicit.getExpression().resolveTypeBinding();
        return new Jump(
                statement, List.of(type == null || type.isNullType() ? throwable(statement) : type.getErasure()));
    }

    static Jump anyException(ASTNode near) {
        return new Jump(null, List.of(throwable(near)));
    }

    /** The unchecked exceptions, and those that the calls in the node declare. */
    static Jump exceptionFrom(ASTNode code) {
        Set<ITypeBinding> types = new LinkedHashSet<>();
        types.add(code.getAST().resolveWellKnownType("java.lang.RuntimeException"));
        types.add(code.getAST().resolveWellKnownType("java.lang.Error"));
        for (ASTNode node : AstNodes.find(code, ASTNode.class, any -> true)) {
            if (node instanceof MethodInvocation call) {
                addDeclared(call.resolveMethodBinding(), node, types);
            } else if (node instanceof SuperMethodInvocation call) {
                addDeclared(call.resolveMethodBinding(), node, types);
            } else if (node instanceof ClassInstanceCreation creation) {
                addDeclared(creation.resolveConstructorBinding(), node, types);
            } else if (node instanceof TryStatement attempt
                    && !attempt.resources().isEmpty()) {
                types.add(throwable(node));
            }
        }
        return new Jump(null, List.copyOf(types));
    }

    private static void addDeclared(@Nullable IMethodBinding method, ASTNode call, Set<ITypeBinding> types) {
        if (method == null) {
            types.add(throwable(call));
        } else {
            // The declaration, because "throws E" is how a checked exception is thrown unannounced.
            Arrays.stream(method.getMethodDeclaration().getExceptionTypes())
                    .map(ITypeBinding::getErasure)
                    .forEach(types::add);
        }
    }

    private static ITypeBinding throwable(ASTNode near) {
        return near.getAST().resolveWellKnownType("java.lang.Throwable");
    }

    boolean mayBeCaughtBy(CatchClause clause) {
        return typesOf(clause).stream()
                .anyMatch(caught -> thrown.stream()
                        .anyMatch(type -> caught.isSubTypeCompatible(type) || type.isSubTypeCompatible(caught)));
    }

    /** What may get past a clause. */
    Jump past(CatchClause clause) {
        List<ITypeBinding> caught = typesOf(clause);
        return new Jump(
                statement,
                thrown.stream()
                        .filter(type -> caught.stream().noneMatch(type::isSubTypeCompatible))
                        .toList());
    }

    private static List<ITypeBinding> typesOf(CatchClause clause) {
        Type type = clause.getException().getType();
        return (type instanceof UnionType union ? AstNodes.of(union.types(), Type.class) : List.of(type))
                .stream()
                        .map(each -> Objects.requireNonNullElseGet(each.resolveBinding(), () -> throwable(clause)))
                        .toList();
    }
}
