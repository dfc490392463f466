package dev.barbell.model.diversity;

import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The diversity of one recording, for any scope. Any thread may ask. */
public final class Diversity {
    /** Hashing all of a project's conditionals for each look-up would take milliseconds. */
    private record Conditionals(List<Integer> numbers) {
        @Override
        public int hashCode() {
            return numbers.isEmpty() ? 0 : 31 * numbers.size() + numbers.get(0);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Conditionals those && numbers.equals(those.numbers);
        }
    }

    private final Matrix matrix;
    private final TestIds ids;
    private final Scope project;
    private final double unreached;
    private final Map<Conditionals, Spread> spreads = new ConcurrentHashMap<>();

    /** {@code unreached} is the value of a conditional that a test did not reach. */
    public Diversity(Recording recording, double unreached) {
        this.unreached = unreached;
        matrix = new Matrix(recording);
        ids = recording.ids();
        project = Scope.of(recording.program(), matrix.decisions());
    }

    public Matrix matrix() {
        return matrix;
    }

    public Scope project() {
        return project;
    }

    public String idOf(int test) {
        return ids.of(matrix.tests().get(test).test());
    }

    public double valueOf(Counts counts) {
        return counts.reached() ? counts.diversity() : unreached;
    }

    public Vectors vectors(Scope scope) {
        return new Vectors(matrix, scope.decisions(), unreached);
    }

    public Spread spread(Scope scope) {
        return spreads.computeIfAbsent(new Conditionals(scope.decisions()), same -> Spread.of(vectors(scope)));
    }

    public List<Outcomes> reachedIn(Scope scope) {
        return scope.decisions().stream()
                .map(matrix::column)
                .filter(column -> column.size() > 0)
                .toList();
    }

    /** The mean over the conditionals that were reached. */
    public OptionalDouble dataDiversity(Scope scope) {
        return reachedIn(scope).stream().mapToDouble(Outcomes::dataDiversity).average();
    }

    /** The hottest first. A method with missing counts is none. */
    public List<HotSpot> hotSpots(Stream<Scope> methods, Map<String, Double> riskByClass) {
        double highest = riskByClass.values().stream()
                .mapToDouble(Double::doubleValue)
                .max()
                .orElse(0);
        return methods.filter(method -> !method.decisions().isEmpty()
                        && method.decisions().stream().allMatch(matrix::isComplete))
                .flatMap(method ->
                        HotSpot.of(method, spread(method), riskByClass.getOrDefault(classOf(method), 0.0), highest)
                                .stream())
                .sorted(Comparator.comparingDouble(HotSpot::heat).reversed())
                .toList();
    }

    /** The first conditional of a scope that has one. */
    public Decision firstIn(Scope scope) {
        return matrix.decisions().get(scope.decisions().get(0));
    }

    private static String classOf(Scope method) {
        return method.name().substring(0, method.name().indexOf('#'));
    }
}
