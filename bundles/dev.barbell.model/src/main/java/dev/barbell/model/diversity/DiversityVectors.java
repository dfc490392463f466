package dev.barbell.model.diversity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The diversity vectors of the tests that reach a scope. Tests with the same vector are one group. */
public final class DiversityVectors {
    /** Tests by their numbers, ascending. */
    record Group(DiversityVector vector, List<Integer> tests) {}

    private final int dimensions;
    private final double unreached;
    private final Map<DiversityVector, Group> byVector = new LinkedHashMap<>();
    private final List<Group> groups;
    private final List<Integer> allZero = new ArrayList<>();

    /** {@code unreached} is the value of a conditional that a test did not reach. */
    public DiversityVectors(CountMatrix matrix, List<Integer> decisions, double unreached) {
        this.unreached = unreached;
        dimensions = decisions.size();
        DecisionCounts[] columns = decisions.stream().map(matrix::column).toArray(DecisionCounts[]::new);
        int[] sizes = new int[matrix.tests().size()];
        BitSet reaching = new BitSet();
        for (DecisionCounts column : columns) {
            count(column, sizes, reaching);
        }

        DiversityVector[] vectors = new DiversityVector[sizes.length];
        reaching.stream()
                .forEach(test -> vectors[test] = new DiversityVector(new int[sizes[test]], new double[sizes[test]]));
        for (int place = dimensions - 1; place >= 0; place--) {
            fill(place, columns[place], vectors, sizes);
        }
        reaching.stream().forEach(test -> add(test, vectors[test]));
        groups = List.copyOf(byVector.values());
    }

    private void count(DecisionCounts column, int[] sizes, BitSet reaching) {
        for (int i = 0; i < column.size(); i++) {
            reaching.set(column.testAt(i));
            sizes[column.testAt(i)] += column.valueAt(i) == unreached ? 0 : 1;
        }
    }

    /** From each vector's end towards its start. */
    private void fill(int place, DecisionCounts column, DiversityVector[] vectors, int[] left) {
        for (int i = 0; i < column.size(); i++) {
            double value = column.valueAt(i);
            if (value != unreached) {
                vectors[column.testAt(i)].set(--left[column.testAt(i)], place, value);
            }
        }
    }

    private void add(int test, DiversityVector vector) {
        if (length(vector) == 0) {
            allZero.add(test);
        } else {
            byVector.computeIfAbsent(vector, same -> new Group(vector, new ArrayList<>()))
                    .tests()
                    .add(test);
        }
    }

    double length(DiversityVector vector) {
        double squares = (dimensions - vector.size()) * unreached * unreached;
        for (int i = 0; i < vector.size(); i++) {
            squares += vector.valueAt(i) * vector.valueAt(i);
        }
        return Math.sqrt(squares);
    }

    int dimensions() {
        return dimensions;
    }

    double unreached() {
        return unreached;
    }

    /** Of the tests that have an angle, in the order of their first tests. */
    List<Group> groups() {
        return groups;
    }

    List<Integer> allZero() {
        return allZero;
    }

    boolean hasOppositeOf(DiversityVector vector) {
        return (unreached == 0 || vector.size() == dimensions) && byVector.containsKey(vector.negated());
    }

    /** The numbers of all tests that reach the scope: the largest group first, and those with no angle last. */
    public List<Integer> testsByLikeness() {
        return Stream.concat(
                        groups.stream().map(Group::tests).sorted(Comparator.comparingInt(tests -> -tests.size())),
                        Stream.of(allZero))
                .flatMap(List::stream)
                .toList();
    }

    /** In degrees. Nothing unless both reach the scope and have an angle. */
    public OptionalDouble angle(int test, int other) {
        List<Integer> found = Stream.of(test, other)
                .flatMap(wanted -> IntStream.range(0, groups.size())
                        .filter(group -> groups.get(group).tests().contains(wanted))
                        .boxed())
                .toList();
        return found.size() < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of(Cosines.degrees(new Cosines(this).of(found.get(0), 0)[found.get(1)]));
    }
}
