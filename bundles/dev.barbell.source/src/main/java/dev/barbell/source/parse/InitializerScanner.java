package dev.barbell.source.parse;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.Annotation;
import org.eclipse.jdt.core.dom.AnonymousClassDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.ConditionalExpression;
import org.eclipse.jdt.core.dom.EnumConstantDeclaration;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.Initializer;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.MethodReference;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.SwitchExpression;
import org.eclipse.jdt.core.dom.VariableDeclarationFragment;
import org.jspecify.annotations.Nullable;

/** A class's static initializers, or its instance initializers, as one body. */
record InitializerScanner(BodyScanner scanner) {
    /** A block always counts. A field counts when its value involves the project's code or a choice. */
    static boolean holdsCode(BodyDeclaration member, ITypeBinding owner, Bindings bindings) {
        return member instanceof Initializer
                || !AstNodes.find(member, ASTNode.class, node -> isCode(node, owner, bindings))
                        .isEmpty();
    }

    private static boolean isCode(ASTNode node, ITypeBinding owner, Bindings bindings) {
        if (node instanceof MethodInvocation call) {
            return isProjectCall(call.resolveMethodBinding(), bindings);
        } else if (node instanceof ClassInstanceCreation creation) {
            return isProjectCall(creation.resolveConstructorBinding(), bindings);
        } else if (node instanceof EnumConstantDeclaration constant) {
            IMethodBinding constructor = constant.resolveConstructorBinding();
            return constructor == null || !constructor.isDefaultConstructor();
        } else if (node instanceof SimpleName name && name.resolveBinding() instanceof IVariableBinding field) {
            return field.isField()
                    && Modifier.isStatic(field.getModifiers())
                    && field.getConstantValue() == null
                    && bindings.inProject(field.getDeclaringClass())
                    && !field.getDeclaringClass().getErasure().isEqualTo(owner.getErasure())
                    && !isInAnnotation(node);
        }
        return node instanceof LambdaExpression
                || node instanceof MethodReference
                || node instanceof AnonymousClassDeclaration
                || node instanceof SwitchExpression
                || (node instanceof ConditionalExpression choice && !AstNodes.isConstant(choice));
    }

    private static boolean isInAnnotation(ASTNode node) {
        return Stream.iterate(node, Objects::nonNull, ASTNode::getParent).anyMatch(Annotation.class::isInstance);
    }

    private static boolean isProjectCall(@Nullable IMethodBinding method, Bindings bindings) {
        return method == null || bindings.inProject(method.getDeclaringClass());
    }

    /** The entry of static initializers is counted by brackets that are added after compiling. */
    void scan(List<BodyDeclaration> members, boolean isStatic) {
        ScannedBody body = scanner.body();
        if (!isStatic) {
            int start = AstNodes.start(members.get(0));
            body.setEarly(true);
            body.insert(start, "{");
            body.openFrame(start);
            body.insert(start, "}");
        }
        List<Integer> entered = List.of(ScannedBody.ENTRY);
        for (BodyDeclaration member : members) {
            if (member instanceof Initializer block) {
                scanner.statements().scan(block.getBody(), StatementProbes.UNKNOWN);
            } else if (member instanceof FieldDeclaration field) {
                for (VariableDeclarationFragment part :
                        AstNodes.of(field.fragments(), VariableDeclarationFragment.class)) {
                    if (part.getInitializer() != null && part.resolveBinding() != null) {
                        body.method().writes(Bindings.keyOf(part.resolveBinding()));
                    }
                    scanner.scanExpression(part.getInitializer(), entered);
                }
            } else if (member instanceof EnumConstantDeclaration constant) {
                scanner.calls().construction(constant, constant.resolveConstructorBinding(), true, entered);
                scanner.scanExpressions(constant.arguments(), entered);
                scanner.scanExpression(constant.getAnonymousClassDeclaration(), entered);
            }
        }
    }
}
