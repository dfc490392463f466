package dev.barbell.source.parse;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.Body.Conditional.Kind;
import dev.barbell.model.program.Body.Switch.Arm;
import dev.barbell.model.program.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.CaseDefaultExpression;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ExpressionStatement;
import org.eclipse.jdt.core.dom.GuardedPattern;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.NullLiteral;
import org.eclipse.jdt.core.dom.Pattern;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SwitchCase;
import org.eclipse.jdt.core.dom.SwitchExpression;
import org.eclipse.jdt.core.dom.SwitchStatement;
import org.eclipse.jdt.core.dom.YieldStatement;
import org.jspecify.annotations.Nullable;

/** Counts how often each arm of a {@code switch} is chosen. Neighbouring labels are one arm. */
record SwitchProbes(BodyScanner scanner) {
    private static final String OTHERWISE = "is anything else";
    private static final Set<String> CLASSIC_SELECTORS =
            Set.of("java.lang.String", "java.lang.Character", "java.lang.Byte", "java.lang.Short", "java.lang.Integer");

    record Group(List<SwitchCase> labels, List<Statement> statements) {
        boolean isDefault() {
            return labels.stream().anyMatch(SwitchCase::isDefault)
                    || labelsOf(labels).stream().anyMatch(CaseDefaultExpression.class::isInstance);
        }
    }

    void scanStatement(SwitchStatement choice, List<Integer> reach) {
        scanner.scanExpression(choice.getExpression(), reach);
        List<Group> groups = groups(choice.statements());
        List<Arm> noMatch = new ArrayList<>();
        if (!groups.isEmpty() && !alwaysMatches(choice)) {
            SwitchCase first = groups.get(0).labels().get(0);
            int counter = scanner.body().newCounters(1);
            scanner.body().insert(AstNodes.start(first), first.isSwitchLabeledRule() ? "default->{" : "default:{");
            scanner.body().insertHit(AstNodes.start(first), counter);
            scanner.body().insert(AstNodes.start(first), "break;}");
            noMatch.add(new Arm(scanner.file().line(choice), counter));
        }
        scanArms(choice, choice.getExpression(), groups, reach, noMatch);
    }

    void scanExpression(SwitchExpression choice, List<Integer> reach) {
        scanner.scanExpression(choice.getExpression(), reach);
        scanArms(choice, choice.getExpression(), groups(choice.statements()), reach, List.of());
    }

    private void scanArms(
            ASTNode choice, Expression selector, List<Group> groups, List<Integer> reach, List<Arm> noMatch) {
        int line = scanner.file().line(choice);
        String code = scanner.file().excerpt(selector);
        scanner.sites()
                .addOutcome(
                        choice,
                        false,
                        new Condition(
                                line,
                                code,
                                OTHERWISE,
                                noMatch.stream().map(Arm::counter).toList()));
        List<Arm> arms = new ArrayList<>();
        Statement previous = null;
        for (Group group : groups) {
            int counter = scanner.body().newCounters(1);
            SwitchCase first = group.labels().get(0);
            arms.add(new Arm(scanner.file().line(first), counter));
            scanner.sites()
                    .addOutcome(
                            group.isDefault() ? choice : first,
                            !group.isDefault(),
                            new Condition(
                                    line,
                                    code,
                                    group.isDefault() ? OTHERWISE : "is " + valuesOf(group),
                                    List.of(counter)));
            if (first.isSwitchLabeledRule()) {
                scanGuards(group, reach);
                scanRule(choice, group.statements().get(0), counter);
            } else {
                scanGroup(choice, group, previous, counter, reach);
                previous = group.statements().isEmpty()
                        ? null
                        : group.statements().get(group.statements().size() - 1);
            }
        }
        arms.addAll(noMatch);
        if (!arms.isEmpty()) {
            scanner.body().add(new Body.Switch(scanner.file().line(choice), List.copyOf(arms)));
        }
    }

    private String valuesOf(Group group) {
        return labelsOf(group.labels()).stream()
                .map(label ->
                        scanner.file().excerpt(label instanceof GuardedPattern pattern ? pattern.getPattern() : label))
                .collect(Collectors.joining(" or "));
    }

    private void scanGroup(
            ASTNode choice, Group group, @Nullable Statement previous, int counter, List<Integer> reach) {
        boolean fallsIn = previous != null && Completion.canCompleteNormally(previous);
        if (fallsIn) {
            scanner.body().insertProbe(AstNodes.start(group.labels().get(0)), "fallThrough", counter);
        }
        scanGuards(group, reach);
        int start = group.statements().isEmpty()
                ? scanner.file().lastToken(choice)
                : AstNodes.start(group.statements().get(0));
        scanner.body().insertHit(start, counter);
        scanner.statements().scanAll(group.statements(), fallsIn ? StatementProbes.UNKNOWN : counter);
    }

    private void scanRule(ASTNode choice, Statement rule, int counter) {
        Expression value = null;
        if (rule instanceof YieldStatement result && result.isImplicit()) {
            value = result.getExpression();
        } else if (rule instanceof ExpressionStatement statement) {
            value = statement.getExpression();
        }
        if (value == null) {
            scanner.statements().scanCounted(rule, counter);
            return;
        }
        ScannedBody body = scanner.body();
        body.add(new Body.Statement(scanner.file().line(value), counter));
        body.insert(AstNodes.start(value), "{");
        body.insertHit(AstNodes.start(value), counter);
        scanner.sites().addAhead(rule, AstNodes.start(value));
        body.insert(AstNodes.start(value), choice instanceof SwitchExpression ? "yield " : "");
        scanner.scanExpression(value, List.of(counter));
        body.insert(scanner.file().nextToken(AstNodes.end(value)) + 1, "}");
    }

    private void scanGuards(Group group, List<Integer> reach) {
        for (Expression label : labelsOf(group.labels())) {
            if (label instanceof Pattern) {
                // A record pattern calls accessors.
                scanner.body().callsOut();
            }
            if (label instanceof GuardedPattern guarded && guarded.getExpression() != null) {
                scanner.conditions().scan(Kind.GUARD, guarded.getExpression(), reach);
            }
        }
    }

    /** Whether it has a {@code default}, or is of the newer kind that the compiler makes sure is exhaustive. */
    static boolean alwaysMatches(SwitchStatement choice) {
        List<SwitchCase> cases = groups(choice.statements()).stream()
                .flatMap(group -> group.labels().stream())
                .toList();
        ITypeBinding selector = choice.getExpression().resolveTypeBinding();
        boolean classic = selector == null
                || selector.isPrimitive()
                || selector.getErasure().isEnum()
                || CLASSIC_SELECTORS.contains(selector.getErasure().getQualifiedName());
        return !classic
                || cases.stream().anyMatch(SwitchCase::isDefault)
                || labelsOf(cases).stream()
                        .anyMatch(label -> label instanceof Pattern
                                || label instanceof NullLiteral
                                || label instanceof CaseDefaultExpression);
    }

    static List<Expression> labelsOf(List<SwitchCase> cases) {
        return cases.stream()
                .flatMap(each -> AstNodes.of(each.expressions(), Expression.class).stream())
                .toList();
    }

    static List<Group> groups(List<?> statements) {
        List<Group> groups = new ArrayList<>();
        for (Statement statement : AstNodes.of(statements, Statement.class)) {
            if (statement instanceof SwitchCase label) {
                if (groups.isEmpty()
                        || !groups.get(groups.size() - 1).statements().isEmpty()) {
                    groups.add(new Group(new ArrayList<>(), new ArrayList<>()));
                }
                groups.get(groups.size() - 1).labels().add(label);
            } else {
                groups.get(groups.size() - 1).statements().add(statement);
            }
        }
        return groups;
    }
}
