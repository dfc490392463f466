package dev.barbell.source.parse;

import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.CallSite.Dispatch;
import dev.barbell.model.program.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.AnonymousClassDeclaration;
import org.eclipse.jdt.core.dom.ClassInstanceCreation;
import org.eclipse.jdt.core.dom.ConstructorInvocation;
import org.eclipse.jdt.core.dom.CreationReference;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ExpressionMethodReference;
import org.eclipse.jdt.core.dom.ExpressionStatement;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.MethodReference;
import org.eclipse.jdt.core.dom.Modifier;
import org.eclipse.jdt.core.dom.SuperConstructorInvocation;
import org.eclipse.jdt.core.dom.SuperMethodInvocation;
import org.eclipse.jdt.core.dom.SwitchStatement;
import org.eclipse.jdt.core.dom.TypeMethodReference;
import org.eclipse.jdt.core.dom.YieldStatement;
import org.jspecify.annotations.Nullable;

/** Describes the call sites that can reach project code. */
record CallSiteScanner(BodyScanner scanner) {
    /** Their methods run no project code when all arguments are primitives, strings or arrays of those. */
    private static final Set<String> INERT = Set.of(
            "java.lang.Math",
            "java.lang.StrictMath",
            "java.lang.String",
            "java.lang.StringBuilder",
            "java.lang.Character",
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Float",
            "java.lang.Double",
            "java.lang.System",
            "java.util.Arrays");

    void scan(ASTNode node, List<Integer> reach) {
        if (node instanceof MethodInvocation call) {
            IMethodBinding method = call.resolveMethodBinding();
            noteCallOut(method, call.arguments());
            ITypeBinding receiver = call.getExpression() == null
                    ? implicitReceiver(call, method)
                    : call.getExpression().resolveTypeBinding();
            invocation(call, method, receiver, isUsed(call), reach);
        } else if (node instanceof SuperMethodInvocation call) {
            scanner.body().callsOut();
            invocation(call, call.resolveMethodBinding(), null, isUsed(call), reach);
        } else if (node instanceof ClassInstanceCreation creation) {
            noteCallOut(creation.resolveConstructorBinding(), creation.arguments());
            construction(creation, creation.resolveConstructorBinding(), isUsed(creation), reach);
        } else if (node instanceof ConstructorInvocation call) {
            construction(call, call.resolveConstructorBinding(), false, reach);
        } else if (node instanceof SuperConstructorInvocation call) {
            construction(call, call.resolveConstructorBinding(), false, reach);
        } else if (node instanceof MethodReference reference) {
            reference(reference);
        }
    }

    /** It may run at any later time, so no counter says that it did. */
    private void reference(MethodReference reference) {
        IMethodBinding method = reference.resolveMethodBinding();
        boolean used = returnsToCaller(reference);
        if (reference instanceof CreationReference creation) {
            if (!creation.getType().isArrayType()) {
                construction(reference, method, used, List.of());
            }
        } else if (reference instanceof ExpressionMethodReference bound) {
            invocation(reference, method, bound.getExpression().resolveTypeBinding(), used, List.of());
        } else if (reference instanceof TypeMethodReference unbound) {
            if (!unbound.getType().isArrayType()) {
                invocation(reference, method, unbound.getType().resolveBinding(), used, List.of());
            }
        } else {
            invocation(reference, method, null, used, List.of());
        }
    }

    /** A call with no {@code receiver} is not dispatched. */
    private void invocation(
            ASTNode at,
            @Nullable IMethodBinding method,
            @Nullable ITypeBinding receiver,
            boolean used,
            List<Integer> reach) {
        if (method == null) {
            unresolved(at);
            return;
        }
        Bindings bindings = scanner.file().bindings();
        ITypeBinding owner = method.getDeclaringClass();
        boolean fixed = (method.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE | Modifier.FINAL)) != 0;
        if (receiver == null || fixed) {
            if (bindings.inProject(owner)) {
                add(at, method, Dispatch.DIRECT, null, used, reach);
            }
        } else if (bindings.inProject(receiver) && receiver.getErasure().isSubTypeCompatible(owner.getErasure())) {
            add(at, method, Dispatch.PROJECT_VIRTUAL, Bindings.nameOf(receiver), used, reach);
        } else if (bindings.inProject(owner)) {
            add(at, method, Dispatch.PROJECT_VIRTUAL, Bindings.nameOf(owner), used, reach);
        } else if (!receiver.isArray() && !Modifier.isFinal(receiver.getModifiers())) {
            add(at, method, Dispatch.LIBRARY_VIRTUAL, null, used, reach);
        }
    }

    void construction(ASTNode at, @Nullable IMethodBinding constructor, boolean used, List<Integer> reach) {
        if (constructor == null) {
            unresolved(at);
            return;
        }
        ITypeBinding type = constructor.getDeclaringClass();
        if (!scanner.file().bindings().inProject(type)) {
            return;
        }
        if (type.isAnonymous() || constructor.isDefaultConstructor()) {
            superConstructor(at, type, constructor.getParameterTypes(), used, reach);
        } else {
            add(at, constructor, Dispatch.DIRECT, null, used, reach);
        }
    }

    /** An implicit constructor is no method, so its caller calls the written one above it. */
    private void superConstructor(
            ASTNode at, ITypeBinding type, ITypeBinding[] parameters, boolean used, List<Integer> reach) {
        if (scanner.file().bindings().inProject(type.getSuperclass())) {
            Arrays.stream(type.getSuperclass().getDeclaredMethods())
                    .filter(method -> method.isConstructor()
                            && erasures(method.getParameterTypes()).equals(erasures(parameters)))
                    .findFirst()
                    .ifPresent(method -> construction(at, method, used, reach));
        }
    }

    private static List<String> erasures(ITypeBinding[] types) {
        return Arrays.stream(types).map(Bindings::nameOf).toList();
    }

    /** What a constructor runs without saying so: the field initializers, and perhaps {@code super()}. */
    void implicitInConstructor(ASTNode constructor, ITypeBinding type, boolean implicitSuper) {
        if (implicitSuper) {
            superConstructor(constructor, type, new ITypeBinding[0], false, List.of());
        }
        String fields = Bindings.nameOf(type) + "#" + Method.INSTANCE_INITIALIZER;
        scanner.body()
                .add(new CallSite(
                        fields, Dispatch.DIRECT, null, scanner.file().line(constructor), 0, false, true, List.of()));
    }

    private void add(
            ASTNode at,
            IMethodBinding method,
            Dispatch dispatch,
            @Nullable String receiver,
            boolean used,
            List<Integer> reach) {
        boolean early = scanner.body().isEarly();
        int index = scanner.body()
                .add(new CallSite(
                        Bindings.keyOf(method),
                        dispatch,
                        receiver,
                        scanner.file().line(at),
                        method.getMethodDeclaration().getParameterTypes().length,
                        used && Bindings.returnsValue(method),
                        early,
                        early ? List.of() : reach));
        if (!(at instanceof MethodReference) && scanner.file().bindings().inProject(method.getDeclaringClass())) {
            scanner.sites().addCall(at, index);
        }
    }

    private void unresolved(ASTNode call) {
        String name = call instanceof MethodInvocation named ? named.getName().getIdentifier() : "a call";
        scanner.body().method().unresolved(name + " on line " + scanner.file().line(call));
    }

    private void noteCallOut(@Nullable IMethodBinding method, List<?> arguments) {
        boolean inert = method != null
                && INERT.contains(method.getDeclaringClass().getQualifiedName())
                && AstNodes.of(arguments, Expression.class).stream()
                        .allMatch(argument -> Bindings.isPlain(argument.resolveTypeBinding()));
        if (!inert) {
            scanner.body().callsOut();
        }
    }

    /** The innermost class around the call that has the method. */
    private static @Nullable ITypeBinding implicitReceiver(ASTNode call, @Nullable IMethodBinding method) {
        if (method == null) {
            return null;
        }
        ITypeBinding owner = method.getDeclaringClass().getErasure();
        for (ASTNode node = call; node != null; node = node.getParent()) {
            ITypeBinding type = null;
            if (node instanceof AbstractTypeDeclaration named) {
                type = named.resolveBinding();
            } else if (node instanceof AnonymousClassDeclaration anonymous) {
                type = anonymous.resolveBinding();
            }
            if (type != null && type.getErasure().isSubTypeCompatible(owner)) {
                return type;
            }
        }
        return owner;
    }

    private static boolean isUsed(Expression call) {
        ASTNode parent = call.getParent();
        if (parent instanceof LambdaExpression lambda) {
            return returnsToCaller(lambda);
        } else if (parent instanceof YieldStatement result) {
            return !(result.isImplicit() && result.getParent() instanceof SwitchStatement);
        } else if (parent instanceof ForStatement) {
            return call.getLocationInParent() == ForStatement.EXPRESSION_PROPERTY;
        }
        return !(parent instanceof ExpressionStatement);
    }

    private static boolean returnsToCaller(Expression function) {
        ITypeBinding type = function.resolveTypeBinding();
        IMethodBinding implemented = type == null ? null : type.getFunctionalInterfaceMethod();
        return implemented == null || Bindings.returnsValue(implemented);
    }
}
