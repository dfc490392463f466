package dev.barbell.source.variables;

import dev.barbell.model.reliability.Variable;
import java.util.HashMap;
import java.util.Map;

/** Numbers the values of a whole project. */
final class ValueNumbers {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<Integer, Variable> variables = new HashMap<>();
    private int count;

    int nameless() {
        return count++;
    }

    /** A field may be met before its declaration. */
    int of(String id) {
        return numbers.computeIfAbsent(id, unmet -> nameless());
    }

    int declare(Variable variable) {
        variables.putIfAbsent(of(variable.id()), variable);
        return of(variable.id());
    }

    Map<Integer, Variable> variables() {
        return variables;
    }
}
