package dev.barbell.source.compare;

import dev.barbell.source.parse.AstNodes;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.MethodDeclaration;

/**
 * What a test method says, read without bindings.
 *
 * @param inputs its literals and constants, but for those that it expects
 * @param assertions the names of those that it calls
 * @param calls the names of the other methods that it calls
 */
public record TestCode(
        String source, List<String> inputs, List<String> expectedValues, List<String> assertions, List<String> calls) {
    /** By method. Of overloads, the one with the most annotations. The names of nested classes have a {@code $}. */
    public static Map<String, TestCode> allIn(String text) {
        CompilationUnit unit = JavaText.parse(text);
        Map<String, TestCode> tests = new HashMap<>();
        AstNodes.find(
                        unit,
                        MethodDeclaration.class,
                        method -> method.getBody() != null && method.getParent() instanceof AbstractTypeDeclaration)
                .stream()
                .sorted(Comparator.comparingInt(
                        method -> JavaText.annotationsOf(method).size()))
                .forEach(method -> tests.put(
                        classOf(method) + "#" + method.getName().getIdentifier(),
                        new TestCodeReader(text, method).read()));
        return tests;
    }

    private static String classOf(ASTNode member) {
        return Stream.iterate(member, Objects::nonNull, ASTNode::getParent)
                .filter(AbstractTypeDeclaration.class::isInstance)
                .map(type -> ((AbstractTypeDeclaration) type).getName().getIdentifier())
                .reduce((inner, outer) -> outer + "$" + inner)
                .orElse("");
    }
}
