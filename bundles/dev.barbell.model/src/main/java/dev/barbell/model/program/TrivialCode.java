package dev.barbell.model.program;

import com.google.common.collect.Sets;
import java.util.Set;
import java.util.stream.Stream;

/** Recognizes the methods that only get, set or compare a value, by their size and their calls. */
public record TrivialCode(Program program) {
    /** That of {@code this.name = name}, or of {@code return this.id == null}. */
    private static final int COMPLEXITY_OF_A_SETTER = 5;

    /** That of {@code return 0}. */
    private static final int COMPLEXITY_OF_A_CONSTANT = 2;

    /** A getter, a setter, or a constructor or an initializer that chooses nothing and calls only others such. */
    public boolean isAccessor(Program.Place place) {
        Method method = program.methods().get(place.method());
        Body body = place.body();
        if (!body.key().equals(method.key()) || chooses(body)) {
            return false;
        } else if (method.signature().startsWith("<")) {
            return projectCalls(body).allMatch(call -> call.target().contains("#<"));
        }
        boolean usesOneField = Sets.union(Set.copyOf(method.reads()), Set.copyOf(method.writes()))
                        .size()
                == 1;
        return isOneStatement(body)
                && method.complexity() <= (usesOneField ? COMPLEXITY_OF_A_SETTER : COMPLEXITY_OF_A_CONSTANT);
    }

    /** One that only returns a comparison, such as {@code isEndOfFile}. */
    public boolean isPredicate(Program.Place place) {
        return isOneStatement(place.body())
                && !chooses(place.body())
                && !place.body().conditionals().isEmpty();
    }

    private static boolean isOneStatement(Body body) {
        return body.statements().size() <= 1 && projectCalls(body).findAny().isEmpty();
    }

    private static boolean chooses(Body body) {
        return !body.switches().isEmpty()
                || body.conditionals().stream()
                        .anyMatch(each -> each.kind() != Body.Conditional.Kind.COMPARISON
                                && each.kind() != Body.Conditional.Kind.OPERAND);
    }

    private static Stream<CallSite> projectCalls(Body body) {
        return body.calls().stream().filter(call -> call.dispatch() != CallSite.Dispatch.LIBRARY_VIRTUAL);
    }
}
