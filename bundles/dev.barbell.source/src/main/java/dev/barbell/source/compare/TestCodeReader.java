package dev.barbell.source.compare;

import com.google.common.base.CharMatcher;
import dev.barbell.source.parse.AstNodes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTVisitor;
import org.eclipse.jdt.core.dom.Annotation;
import org.eclipse.jdt.core.dom.AssertStatement;
import org.eclipse.jdt.core.dom.BooleanLiteral;
import org.eclipse.jdt.core.dom.CharacterLiteral;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.InfixExpression;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.MemberValuePair;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.MethodInvocation;
import org.eclipse.jdt.core.dom.Name;
import org.eclipse.jdt.core.dom.NullLiteral;
import org.eclipse.jdt.core.dom.NumberLiteral;
import org.eclipse.jdt.core.dom.PrefixExpression;
import org.eclipse.jdt.core.dom.StringLiteral;
import org.eclipse.jdt.core.dom.TextBlock;
import org.eclipse.jdt.core.dom.Type;
import org.eclipse.jdt.core.dom.TypeLiteral;

/** Sorts the values in a test method into inputs and expected ones, by where they stand and by the usual names. */
final class TestCodeReader extends ASTVisitor {
    private static final Pattern ASSERTION =
            Pattern.compile("(assert|verify|expect|andExpect|should)(\\p{Lu}.*)?|fail");
    /** These take what they check, and the calls after them take what is expected. */
    private static final Pattern FLUENT = Pattern.compile("assertThat.*|verify");

    private static final Pattern WITHOUT_EXPECTED_VALUE = Pattern.compile("assert(True|False|Null|NotNull)|fail");
    /** A project's own assertions may take inputs too. */
    private static final Pattern STANDARD = Pattern.compile(
            "assert((Not|Array|Iterable)?Equals|(Not)?(Same|Null)|True|False|Throws(Exactly)?|InstanceOf|LinesMatch)|fail|expect.*");

    private static final Pattern CONSTANT = Pattern.compile("([\\w.]+\\.)?\\p{Lu}[\\p{Lu}\\d_]+");

    private final String text;
    private final MethodDeclaration method;
    private final List<String> inputs = new ArrayList<>();
    private final List<String> expected = new ArrayList<>();
    private final Set<String> assertions = new LinkedHashSet<>();
    private final Set<String> calls = new LinkedHashSet<>();
    private final Set<ASTNode> expectations = new HashSet<>();
    private final Set<ASTNode> messages = new HashSet<>();

    TestCodeReader(String text, MethodDeclaration method) {
        this.text = text;
        this.method = method;
    }

    TestCode read() {
        method.accept(this);
        int lineStart = text.lastIndexOf('\n', AstNodes.start(method)) + 1;
        String indent = text.substring(lineStart, AstNodes.start(method));
        return new TestCode(
                ((indent.isBlank() ? indent : "") + codeOf(method)).stripIndent(),
                inputs,
                expected,
                List.copyOf(assertions),
                List.copyOf(calls));
    }

    private String codeOf(ASTNode node) {
        return text.substring(AstNodes.start(node), AstNodes.end(node));
    }

    @Override
    public boolean preVisit2(ASTNode node) {
        if (messages.contains(node)
                || node instanceof Type
                || (node instanceof Annotation annotation
                        && annotation.getTypeName().getFullyQualifiedName().endsWith("DisplayName"))) {
            return false;
        } else if (isValue(node)) {
            boolean isExpected =
                    Stream.iterate(node, Objects::nonNull, ASTNode::getParent).anyMatch(expectations::contains);
            (isExpected ? expected : inputs).add(CharMatcher.whitespace().collapseFrom(codeOf(node), ' '));
            return false;
        }
        return true;
    }

    private static boolean isValue(ASTNode node) {
        return node instanceof StringLiteral
                || node instanceof TextBlock
                || node instanceof NumberLiteral
                || node instanceof CharacterLiteral
                || node instanceof BooleanLiteral
                || node instanceof NullLiteral
                || node instanceof TypeLiteral
                || (node instanceof PrefixExpression signed && signed.getOperand() instanceof NumberLiteral)
                || (node instanceof Name name
                        && !(name.getParent() instanceof Annotation)
                        && name.getLocationInParent() != MethodInvocation.EXPRESSION_PROPERTY
                        && CONSTANT.matcher(name.getFullyQualifiedName()).matches());
    }

    @Override
    public boolean visit(MemberValuePair pair) {
        if (pair.getName().getIdentifier().startsWith("expected")) {
            expectations.add(pair.getValue());
        }
        return true;
    }

    @Override
    public boolean visit(AssertStatement statement) {
        assertions.add("assert");
        return true;
    }

    @Override
    public boolean visit(MethodInvocation call) {
        String name = call.getName().getIdentifier();
        List<Expression> arguments = AstNodes.of(call.arguments(), Expression.class);
        if (followsFluentAssertion(call) || name.startsWith("andExpect")) {
            assertions.add(name);
            expectations.addAll(arguments);
        } else if (!ASSERTION.matcher(name).matches()) {
            calls.add(name);
        } else if (FLUENT.matcher(name).matches()) {
            // Hamcrest's matcher comes after the value.
            expectations.addAll(arguments.stream().skip(1).toList());
        } else {
            assertions.add(name);
            if (STANDARD.matcher(name).matches()) {
                sortArguments(name, arguments);
            }
        }
        return true;
    }

    private static boolean followsFluentAssertion(MethodInvocation call) {
        return call.getExpression() instanceof MethodInvocation before
                && (FLUENT.matcher(before.getName().getIdentifier()).matches() || followsFluentAssertion(before));
    }

    /** Frameworks differ in the order, so the expected value is the one that calls nothing. */
    private void sortArguments(String name, List<Expression> arguments) {
        int needed = WITHOUT_EXPECTED_VALUE.matcher(name).matches() ? 1 : 2;
        if (arguments.size() > needed || name.equals("fail")) {
            boolean messageFirst = text.contains("org.junit.Assert") || text.contains("junit.framework");
            arguments.stream()
                    .skip(messageFirst ? 0 : Math.max(0, arguments.size() - 1))
                    .limit(1)
                    .filter(StringLiteral.class::isInstance)
                    .forEach(messages::add);
        }
        arguments.stream()
                .flatMap(argument -> needed == 1 && argument instanceof InfixExpression comparison
                        ? Stream.of(comparison.getLeftOperand(), comparison.getRightOperand())
                        : Stream.of(argument))
                .filter(argument -> !(argument instanceof LambdaExpression)
                        && AstNodes.find(argument, MethodInvocation.class, any -> true)
                                .isEmpty())
                .forEach(expectations::add);
    }
}
