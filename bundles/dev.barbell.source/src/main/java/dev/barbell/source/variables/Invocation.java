package dev.barbell.source.variables;

import dev.barbell.source.parse.AstNodes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.ConstructorInvocation;
import org.eclipse.jdt.core.dom.EnumConstantDeclaration;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.SuperConstructorInvocation;
import org.eclipse.jdt.core.dom.SuperMethodInvocation;
import org.jspecify.annotations.Nullable;

/** Any of Java's ways to call a method or a constructor. */
record Invocation(
        ASTNode node, IMethodBinding target, @Nullable Expression receiver, List<Expression> arguments) {
    static Optional<Invocation> of(ASTNode node) {
        if (node instanceof MethodInvocation call) {
            return of(node, call.resolveMethodBinding(), call.getExpression(), call.arguments());
        } else if (node instanceof SuperMethodInvocation call) {
            return of(node, call.resolveMethodBinding(), null, call.arguments());
        } else if (node instanceof ClassInstanceCreation call) {
            return of(node, call.resolveConstructorBinding(), call.getExpression(), call.arguments());
        } else if (node instanceof ConstructorInvocation call) {
            return of(node, call.resolveConstructorBinding(), null, call.arguments());
        } else if (node instanceof SuperConstructorInvocation call) {
            return of(node, call.resolveConstructorBinding(), call.getExpression(), call.arguments());
        }
        return node instanceof EnumConstantDeclaration call
                ? of(node, call.resolveConstructorBinding(), null, call.arguments())
                : Optional.empty();
    }

    private static Optional<Invocation> of(
            ASTNode node, @Nullable IMethodBinding target, @Nullable Expression receiver, List<?> arguments) {
        return Optional.ofNullable(target)
                .map(found -> new Invocation(node, found, receiver, AstNodes.of(arguments, Expression.class)));
    }

    /**
     * What a library's method is taken to change when its result is dropped: the start of its chain of receivers, and
     * arrays that it is given.
     */
    Stream<Expression> changed() {
        Expression start = receiver;
        while (start instanceof MethodInvocation earlier) {
            start = earlier.getExpression();
        }
        return Stream.concat(
                Stream.ofNullable(start),
                arguments.stream()
                        .filter(argument -> argument.resolveTypeBinding() != null
                                && argument.resolveTypeBinding().isArray()));
    }
}
