package dev.barbell.ui.markers;

import dev.barbell.model.analysis.RankedTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.core.Flags;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IJavaProject;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.IParent;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaModelException;

/** Finds tests in the workspace, and tells when their code changes. */
final class TestSources {
    private TestSources() {}

    /** Goes by the build path, so of two projects that show one file it finds the one that compiles it. */
    static Optional<IMethod> find(IJavaProject project, RankedTest test) throws JavaModelException {
        IType type = project.findType(test.getClassName().replace('$', '.'), (IProgressMonitor) null);
        if (type == null || type.isBinary()) {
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

    /** Changes with the method, and with the fields, set-up and helpers around it, but not with other tests. */
    static int fingerprint(IMethod test) throws JavaModelException {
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

    static boolean holdsTest(IJavaElement element) throws JavaModelException {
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
