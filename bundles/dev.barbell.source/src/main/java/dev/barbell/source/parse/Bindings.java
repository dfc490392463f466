package dev.barbell.source.parse;

import dev.barbell.model.program.Method;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.jspecify.annotations.Nullable;

/** Names what JDT resolved, alike whether it came from source or from another module's class file. */
public record Bindings(Set<String> projectClasses) {
    public static String nameOf(ITypeBinding type) {
        ITypeBinding erasure = type.getErasure();
        // JDT gives no binary name to a local class in dead code.
        return erasure.getBinaryName() == null ? erasure.getKey() : erasure.getBinaryName();
    }

    static String signatureOf(IMethodBinding method) {
        return Arrays.stream(method.getMethodDeclaration().getParameterTypes())
                .map(ITypeBinding::getErasure)
                .map(type -> type.getQualifiedName().isEmpty() ? type.getName() : type.getQualifiedName())
                .collect(Collectors.joining(
                        ",", (method.isConstructor() ? Method.CONSTRUCTOR : method.getName()) + "(", ")"));
    }

    public static String keyOf(IMethodBinding method) {
        return nameOf(method.getMethodDeclaration().getDeclaringClass()) + "#" + signatureOf(method);
    }

    public static String keyOf(IVariableBinding field) {
        return nameOf(field.getVariableDeclaration().getDeclaringClass()) + "#" + field.getName();
    }

    static boolean returnsValue(IMethodBinding method) {
        return method.isConstructor() || !method.getReturnType().getName().equals("void");
    }

    /** Whether a value of the type can hold no object with project code in it. */
    static boolean isPlain(@Nullable ITypeBinding type) {
        if (type != null && type.isArray()) {
            return isPlain(type.getElementType());
        }
        return type != null
                && (type.isPrimitive() || type.isNullType() || "java.lang.String".equals(type.getQualifiedName()));
    }

    public boolean inProject(@Nullable ITypeBinding type) {
        return type != null
                && !type.isArray()
                && (type.getErasure().isFromSource() || projectClasses.contains(nameOf(type)));
    }
}
