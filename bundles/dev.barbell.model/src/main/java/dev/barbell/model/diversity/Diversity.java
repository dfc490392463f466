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

    private final CountMatrix matrix;
    private final TestIds ids;
    private final CodeScope project;
    private final double unreached;
    private final Map<Conditionals, AngleSpread> spreads = new ConcurrentHashMap<>();

    /** {@code unreached} is the value of a conditional that a test did not reach. */
    public Diversity(Recording recording, double unreached) {
        this.unreached = unreached;
        matrix = new CountMatrix(recording);
        ids = recording.ids();
        project = CodeScope.of(recording.program(), matrix.decisions());
    }

    public CountMatrix matrix() {
        return matrix;
    }

    public CodeScope project() {
        return project;
    }

    public String idOf(int test) {
        return ids.of(matrix.tests().get(test).test());
    }

    public double valueOf(BranchCounts counts) {
        return counts.reached() ? counts.diversity() : unreached;
    }

    public DiversityVectors vectors(CodeScope scope) {
        return new DiversityVectors(matrix, scope.decisions(), unreached);
    }

    public AngleSpread spread(CodeScope scope) {
        return spreads.computeIfAbsent(new Conditionals(scope.decisions()), same -> AngleSpread.of(vectors(scope)));
    }

    public List<DecisionCounts> reachedIn(CodeScope scope) {
        return scope.decisions().stream()
                .map(matrix::column)
                .filter(column -> column.size() > 0)
                .toList();
    }

    /** The mean over the conditionals that were reached. */
    public OptionalDouble dataDiversity(CodeScope scope) {
        return reachedIn(scope).stream()
                .mapToDouble(DecisionCounts::dataDiversity)
                .average();
    }

    /** The hottest first. A method with missing counts is none. */
    public List<HotSpot> hotSpots(Stream<CodeScope> methods, Map<String, Double> riskByClass) {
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
    public Decision firstIn(CodeScope scope) {
        return matrix.decisions().get(scope.decisions().get(0));
    }

    private static String classOf(CodeScope method) {
        return method.name().substring(0, method.name().indexOf('#'));
    }
}
