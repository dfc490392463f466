package dev.barbell.model.diversity;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.Body.Conditional;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One of the conditionals that diversity is measured on: a whole condition, or an arm of a {@code switch}.
 *
 * @param whenTrue the counters of its body that add up to the times that it was true, or chosen
 */
public record Decision(Place place, Kind kind, int line, int column, List<Integer> whenTrue, List<Integer> whenFalse) {
    private static final Comparator<Decision> AS_WRITTEN =
            Comparator.comparingInt(Decision::line).thenComparingInt(Decision::column);

    public enum Kind {
        IF("if"),
        LOOP("loop"),
        FOR_EACH("for-each"),
        CHOICE("?:"),
        ARM("case");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** File by file, and in each in the order of the text. Code without probes has none. */
    static List<Decision> allIn(Program program) {
        Map<String, List<Decision>> byFile = new TreeMap<>();
        for (Place place : program.places()) {
            if (program.isProbed(place)) {
                List<Decision> ofFile = byFile.computeIfAbsent(place.file().path(), path -> new ArrayList<>());
                place.body()
                        .conditionals()
                        .forEach(conditional -> of(place, conditional).ifPresent(ofFile::add));
                place.body().switches().forEach(choice -> ofFile.addAll(arms(place, choice.arms())));
            }
        }
        List<Decision> all = new ArrayList<>();
        for (List<Decision> ofFile : byFile.values()) {
            ofFile.sort(AS_WRITTEN);
            all.addAll(ofFile);
        }
        return all;
    }

    private static Optional<Decision> of(Place place, Conditional conditional) {
        Optional<Kind> kind = switch (conditional.kind()) {
            case IF -> Optional.of(Kind.IF);
            case LOOP -> Optional.of(Kind.LOOP);
            case FOR_EACH -> Optional.of(Kind.FOR_EACH);
            case CHOICE -> Optional.of(Kind.CHOICE);
            case GUARD, OPERAND, COMPARISON -> Optional.empty();
        };
        return kind.map(whole -> new Decision(
                place,
                whole,
                conditional.line(),
                conditional.column(),
                conditional.whenTrue(),
                conditional.whenFalse()));
    }

    /** An arm is false whenever the switch goes elsewhere, which includes matching nothing. */
    private static List<Decision> arms(Place place, List<Body.Switch.Arm> arms) {
        List<Integer> all = arms.stream().map(Body.Switch.Arm::counter).toList();
        return arms.stream()
                // The arm for matching nothing is not in the source. Its counter comes before those of the others.
                .filter(arm -> arm.counter() >= all.get(0))
                .map(arm -> new Decision(
                        place,
                        Kind.ARM,
                        arm.line(),
                        0,
                        List.of(arm.counter()),
                        all.stream().filter(counter -> counter != arm.counter()).toList()))
                .toList();
    }

    /** As in {@code Bubble.java:11}. */
    public String where() {
        return place.file().name() + ":" + line;
    }
}
