package dev.barbell.source.variables;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Program.Place;
import dev.barbell.source.parse.AstNodes;
import dev.barbell.source.parse.ResolvedUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.DoStatement;
import org.eclipse.jdt.core.dom.EnhancedForStatement;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.ForStatement;
import org.eclipse.jdt.core.dom.LambdaExpression;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.StructuralPropertyDescriptor;
import org.eclipse.jdt.core.dom.WhileStatement;
import org.jspecify.annotations.Nullable;

/**
 * Finds the recording's counters that say how often a part of a file ran. All of one statement counts as often as the
 * statement starts.
 */
final class FrequencyCounters {
    private final ResolvedUnit unit;
    private final List<Place> places;
    private final Map<ASTNode, List<Integer>> ofStatements = new HashMap<>();

    FrequencyCounters(ResolvedUnit unit, List<Place> places) {
        this.unit = unit;
        this.places = places;
        ListMultimap<Integer, Integer> byLine = ArrayListMultimap.create();
        places.forEach(place -> place.body()
                .statements()
                .forEach(each -> byLine.put(each.line(), place.firstCounter() + each.counter())));
        Multiset<Integer> taken = HashMultiset.create();
        for (Statement statement : AstNodes.find(
                unit.tree(), Statement.class, each -> AstNodes.isExecuted(each) && !unit.isStandIn(each))) {
            List<Integer> counters = byLine.get(unit.line(statement));
            if (!counters.isEmpty()) {
                ofStatements.put(
                        statement,
                        List.of(counters.get(Math.min(taken.add(unit.line(statement), 1), counters.size() - 1))));
            }
        }
    }

    /** None for a field's initializer that has no probe. */
    List<Integer> of(ASTNode node, TypeMember member) {
        for (ASTNode part = node; part != null; part = part.getParent()) {
            List<Integer> counters = ofStatements.containsKey(part) ? ofStatements.get(part) : inHeadOfLoop(part);
            if (counters.isEmpty() && (part instanceof LambdaExpression || part instanceof MethodDeclaration)) {
                counters = entryOf(
                        part instanceof MethodDeclaration method ? method.getName() : part,
                        part instanceof LambdaExpression);
            }
            if (!counters.isEmpty() && !(part.equals(node) && node instanceof LambdaExpression)) {
                return counters;
            }
        }
        return places.stream()
                .filter(place -> place.body().key().equals(member.key()))
                .map(Place::firstCounter)
                .toList();
    }

    private List<Integer> entryOf(ASTNode at, boolean lambda) {
        return places.stream()
                .filter(place ->
                        place.body().line() == unit.line(at) && place.body().isLambda() == lambda)
                .map(Place::firstCounter)
                .limit(1)
                .toList();
    }

    private List<Integer> inHeadOfLoop(ASTNode part) {
        StructuralPropertyDescriptor role = part.getLocationInParent();
        if (role == WhileStatement.EXPRESSION_PROPERTY
                || role == DoStatement.EXPRESSION_PROPERTY
                || role == ForStatement.EXPRESSION_PROPERTY) {
            return outcomesOf((Expression) part, true);
        } else if (role == ForStatement.UPDATERS_PROPERTY) {
            return outcomesOf(((ForStatement) part.getParent()).getExpression(), false);
        }
        return role == EnhancedForStatement.PARAMETER_PROPERTY
                ? outcomesOf(((EnhancedForStatement) part.getParent()).getExpression(), false)
                : List.of();
    }

    /** The times that a loop's condition was true, and if asked false too. */
    private List<Integer> outcomesOf(@Nullable Expression condition, boolean falseToo) {
        for (Place place : condition == null ? List.<Place>of() : places) {
            for (Body.Conditional loop : place.body().conditionals()) {
                if ((loop.kind() == Body.Conditional.Kind.LOOP || loop.kind() == Body.Conditional.Kind.FOR_EACH)
                        && loop.line() == unit.line(Objects.requireNonNull(condition))) {
                    return Stream.concat(loop.whenTrue().stream(), falseToo ? loop.whenFalse().stream() : Stream.of())
                            .map(counter -> place.firstCounter() + counter)
                            .toList();
                }
            }
        }
        return List.of();
    }
}
