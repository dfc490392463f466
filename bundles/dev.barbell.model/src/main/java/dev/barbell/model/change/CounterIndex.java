package dev.barbell.model.change;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.program.ShortNames;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** Finds the counters of one version of the code by file, method and line. */
final class CounterIndex {
    private final Program program;
    private final Map<String, List<Place>> bodiesByFile;

    CounterIndex(Program program) {
        this.program = program;
        bodiesByFile = program.places().stream()
                .collect(Collectors.groupingBy(place -> place.file().path()));
    }

    Program program() {
        return program;
    }

    private List<Place> bodiesIn(String path) {
        return bodiesByFile.getOrDefault(path, List.of());
    }

    RoaringBitmap ofFile(String path) {
        return of(bodiesIn(path).stream());
    }

    /** Of a top-level class. */
    RoaringBitmap ofClass(String name) {
        return of(program.places().stream()
                .filter(place -> ShortNames.topLevel(
                                program.methods().get(place.method()).className())
                        .equals(name)));
    }

    /** With their lambdas and local classes, and with all overloads. */
    RoaringBitmap ofMethods(String path, Set<String> names) {
        return of(bodiesIn(path).stream().filter(place -> names.contains(methodOf(place))));
    }

    /** Of the methods with this name in any class, among which is whatever it overrides. */
    RoaringBitmap ofNamesakes(String name) {
        return of(program.places().stream().filter(place -> methodOf(place).equals(name)));
    }

    private String methodOf(Place place) {
        String signature = program.methods().get(place.method()).signature();
        return signature.substring(0, signature.indexOf('('));
    }

    /** All those of the bodies that have one of these. */
    RoaringBitmap around(RoaringBitmap counters) {
        return of(counters.stream().mapToObj(program::placeOfCounter));
    }

    static RoaringBitmap of(Stream<Place> bodies) {
        RoaringBitmap counters = new RoaringBitmap();
        bodies.forEach(place -> counters.add(
                (long) place.firstCounter(),
                (long) place.firstCounter() + place.body().counters()));
        return counters;
    }

    /** One of them moves whenever the edited code runs. None if no probe would see that. */
    RoaringBitmap ofEdit(String path, Edit edit) {
        if (edit.kind() == Edit.Kind.COMPILED_METHOD) {
            boolean probed = bodiesIn(path).stream()
                    .filter(place -> methodOf(place).equals(edit.member()))
                    .allMatch(program::isProbed);
            return probed ? ofMethods(path, Set.of(edit.member())) : new RoaringBitmap();
        }
        RoaringBitmap counters = new RoaringBitmap();
        for (Place place : edit.hasLines() ? bodiesIn(path) : List.<Place>of()) {
            int[] edited = edited(place.body(), edit)
                    .map(counter -> place.firstCounter() + counter)
                    .toArray();
            if (edited.length > 0 && !program.isProbed(place)) {
                return new RoaringBitmap();
            }
            counters.add(edited);
        }
        return counters;
    }

    private static IntStream edited(Body body, Edit edit) {
        IntPredicate within = line -> edit.firstLine() <= line && line <= edit.lastLine();
        IntStream starts = IntStream.concat(
                IntStream.of(0).filter(entry -> within.test(body.line())),
                body.statements().stream()
                        .filter(statement -> within.test(statement.line()))
                        .mapToInt(Body.Statement::counter));
        if (edit.kind() == Edit.Kind.INSERTION) {
            return starts;
        }
        Stream<Integer> outcomes = body.conditionals().stream()
                .filter(conditional -> within.test(conditional.line()))
                .flatMap(conditional ->
                        Stream.concat(conditional.whenTrue().stream(), conditional.whenFalse().stream()));
        Stream<Integer> arms = body.switches().stream()
                .filter(choice -> within.test(choice.line()))
                .flatMap(choice -> choice.arms().stream())
                .map(Body.Switch.Arm::counter);
        return IntStream.concat(starts, Stream.concat(outcomes, arms).mapToInt(Integer::intValue));
    }
}
