package dev.barbell.model.coverage;

import com.google.common.collect.Iterables;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A statement or a branch, and the counter that moves when it runs.
 *
 * @param method the index of its method in the file
 * @param counter counted from the file's first
 * @param outcome in words, for a branch
 */
record LineProbe(int method, CoveredLine.Member member, int line, int counter, Kind kind, String outcome) {
    enum Kind {
        /** Also a {@code catch} clause, and a method or lambda that has no statement. */
        STATEMENT,
        BRANCH
    }

    /** In the order of the methods and their bodies. */
    static List<LineProbe> allIn(SourceFile file) {
        List<LineProbe> probes = new ArrayList<>();
        int first = 0;
        for (int method = 0; method < file.methods().size(); method++) {
            for (Body body : file.methods().get(method).bodies()) {
                add(body, method, memberOf(body, file.methods().get(method)), first, probes);
                first += body.counters();
            }
        }
        return probes;
    }

    private static CoveredLine.Member memberOf(Body body, Method method) {
        Body named = body.isLambda()
                ? method.bodies().stream()
                        .filter(other -> !other.isLambda()
                                && other.regions().stream()
                                        .anyMatch(region ->
                                                region.line() <= body.line() && body.line() <= region.lastLine()))
                        .reduce(method.body(), (outer, inner) -> inner)
                : body;
        return new CoveredLine.Member(method.className(), named.key(), named.line(), 0);
    }

    private static void add(Body body, int method, CoveredLine.Member member, int first, List<LineProbe> probes) {
        Map<Integer, Condition> outcomes = new HashMap<>();
        body.outcomes().forEach(outcome -> outcome.counters().forEach(counter -> outcomes.put(counter, outcome)));
        List<Body.Statement> statements = new ArrayList<>(
                body.statements().isEmpty() && !body.isInitializer()
                        ? List.of(new Body.Statement(body.line(), 0))
                        : body.statements());
        body.catches()
                .forEach(counter -> Optional.ofNullable(outcomes.get(counter))
                        .ifPresent(clause -> statements.add(new Body.Statement(clause.line(), counter))));
        statements.forEach(statement -> probes.add(
                new LineProbe(method, member, statement.line(), first + statement.counter(), Kind.STATEMENT, "")));
        branchLines(body)
                .forEach((counter, line) -> probes.add(new LineProbe(
                        method,
                        member,
                        line,
                        first + counter,
                        Kind.BRANCH,
                        Optional.ofNullable(outcomes.get(counter))
                                .map(Condition::inCode)
                                .orElse("a branch"))));
    }

    /** By counter. A compound condition has only the counters of its operands, which come before it. */
    private static Map<Integer, Integer> branchLines(Body body) {
        Map<Integer, Integer> lines = new TreeMap<>();
        for (Body.Conditional conditional : body.conditionals()) {
            Iterables.concat(conditional.whenTrue(), conditional.whenFalse())
                    .forEach(counter -> lines.putIfAbsent(counter, conditional.line()));
        }
        body.switches().forEach(choice -> choice.arms().forEach(arm -> lines.put(arm.counter(), choice.line())));
        return lines;
    }
}
