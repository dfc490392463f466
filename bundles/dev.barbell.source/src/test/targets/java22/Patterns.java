package targets;

import java.util.List;

public class Patterns {
    sealed interface Shape permits Circle, Square, Mark {}
    record Circle(int radius) implements Shape {}
    record Square(int side, String label) implements Shape {}
    enum Mark implements Shape { DOT, DASH }

    static int area(Shape shape) {
        return switch (shape) {                         // arms 1 1 1 1 0
            case Circle(int radius) when radius > 1 -> 3 * radius * radius; // true 1, false 1
            case Circle _ -> 3;                         // runs 1
            case Square(int side, _) -> side * side;
            case Mark.DOT -> 0;
            case Mark.DASH -> throw new IllegalStateException();
        };
    }

    static String exhaustive(Shape shape) {
        String kind;
        switch (shape) {                                // arms 3 1
            case Circle _, Square _ -> kind = "plane";
            case Mark mark -> kind = mark.name();
        }
        return kind;
    }

    static String nullable(Object value) {
        switch (value) {                                // arms 1 1 2
            case String text when text.isEmpty() || text.length() > 3: // true 1, false 1; true 1, false 1; true 0, false 1
                return "odd";
            case Integer number:
                value = number + 1;
            case null, default:
                return "other " + value;                // runs 3
        }
    }

    static int nested(Object value) {
        if (value instanceof Square(int side, String label) && !label.isEmpty()) { // true 1, false 3; true 1, false 3; true 1, false 0
            return side;
        }
        return 0;
    }

    /** JDT's compiler loses this assignment once the probes are in, and the method then goes without them. */
    static int assignedOnOneSide(boolean choice) {
        final int value;
        if (choice && (choice ? (value = 1) > 0 : false)) return value;
        return 0;
    }

    public static Object run() {
        String out = assignedOnOneSide(true) + nullable("") + nullable("ab") + nullable(1) + nullable(null);
        for (Shape shape : List.of(new Circle(2), new Circle(1), new Square(2, "s"), Mark.DOT)) {
            out += area(shape) + exhaustive(shape) + nested(shape);
        }
        for (var _ : List.of(1, 2)) out += ".";         // true 2, false 1
        return out;
    }
}
