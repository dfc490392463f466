package dev.barbell.ui.workspace;

import dev.barbell.model.analysis.RankedTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.core.Flags;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IParent;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.Signature;

/** Finds tests in the workspace, and tells when their code changes. */
public final class TestSources {
    private TestSources() {}

    /** Goes by the build path, so of two projects that show one file it finds the one that compiles it. */
    public static Optional<IMethod> find(WorkspaceBuild build, RankedTest test) throws JavaModelException {
        IType type = build.findType(test.getClassName());
        if (type == null) {
            return Optional.empty();
        }
        List<IMethod> named = Arrays.stream(type.getMethods())
                .filter(method -> method.getElementName().equals(test.getMethodName()))
                .toList();
        List<IMethod> tests = new ArrayList<>();
        for (IMethod method : named) {
            if (named.size() == 1 || isTest(method)) {
                tests.add(method);
            }
        }
        return tests.size() == 1 ? Optional.of(tests.get(0)) : Optional.empty();
    }

    /** With the binary names of its parameters' types, as the JUnit Platform selects a method. */
    public static String nameForJUnit(IMethod method) throws JavaModelException {
        List<String> types = new ArrayList<>();
        for (String signature : method.getParameterTypes()) {
            String written = Signature.toString(Signature.getElementType(Signature.getTypeErasure(signature)));
            String[][] resolved = method.getDeclaringType().resolveType(written);
            String name = resolved == null
                    ? written
                    : (resolved[0][0].isEmpty() ? "" : resolved[0][0] + ".") + resolved[0][1].replace('.', '$');
            types.add(name + "[]".repeat(Signature.getArrayCount(signature)));
        }
        return method.getElementName() + (types.isEmpty() ? "" : "(" + String.join(",", types) + ")");
    }

    /** Changes with the method, and with the fields, set-up and helpers around it, but not with other tests. */
    public static int fingerprint(IMethod test) throws JavaModelException {
        if (!test.exists()) {
            return 0;
        }
        StringBuilder code = new StringBuilder(test.getSource());
        for (IType type = test.getDeclaringType(); type != null; type = type.getDeclaringType()) {
            for (IJavaElement child : type.getChildren()) {
                if (child instanceof IMember member && !holdsTest(member)) {
                    code.append(member.getSource());
                }
            }
        }
        return code.toString().replaceAll("\\s+", " ").hashCode();
    }

    public static boolean holdsTest(IJavaElement element) throws JavaModelException {
        if (element instanceof IMethod method) {
            return isTest(method);
        } else if (element instanceof IType || element instanceof ICompilationUnit) {
            for (IJavaElement child : ((IParent) element).getChildren()) {
                if (holdsTest(child)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isTest(IMethod method) throws JavaModelException {
        return Arrays.stream(method.getAnnotations())
                        .anyMatch(annotation -> annotation.getElementName().contains("Test"))
                || (method.getElementName().startsWith("test")
                        && method.getNumberOfParameters() == 0
                        && Flags.isPublic(method.getFlags())
                        && method.getReturnType().equals("V"));
    }
}
