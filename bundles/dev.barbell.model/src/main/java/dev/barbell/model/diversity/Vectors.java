package dev.barbell.model.diversity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The diversity vectors of the tests that reach a scope. Tests with the same vector are one group. */
public final class Vectors {
    /** Tests by their numbers, ascending. */
    record Group(Vector vector, List<Integer> tests) {}

    private final int dimensions;
    private final double unreached;
    private final Map<Vector, Group> byVector = new LinkedHashMap<>();
    private final List<Group> groups;
    private final List<Integer> allZero = new ArrayList<>();

    /** {@code unreached} is the value of a conditional that a test did not reach. */
    public Vectors(Matrix matrix, List<Integer> decisions, double unreached) {
        this.unreached = unreached;
        dimensions = decisions.size();
        int cells = decisions.stream()
                .mapToInt(decision -> matrix.column(decision).size())
                .sum();
        long[] byTest = new long[cells];
        int[] places = new int[cells];
        double[] values = new double[cells];
        int cell = 0;
        for (int place = 0; place < dimensions; place++) {
            Outcomes column = matrix.column(decisions.get(place));
            for (int i = 0; i < column.size(); i++, cell++) {
                byTest[cell] = (long) column.testAt(i) << Integer.SIZE | cell;
                places[cell] = place;
                values[cell] = column.valueAt(i);
            }
        }
        Arrays.sort(byTest);
        int start = 0;
        for (int end = 1; end <= cells; end++) {
            int test = (int) (byTest[start] >> Integer.SIZE);
            if (end == cells || byTest[end] >> Integer.SIZE != test) {
                add(test, gather(Arrays.copyOfRange(byTest, start, end), places, values));
                start = end;
            }
        }
        groups = List.copyOf(byVector.values());
    }

    private Vector gather(long[] cells, int[] places, double[] values) {
        int[] ownPlaces = new int[cells.length];
        double[] ownValues = new double[cells.length];
        int size = 0;
        for (long cell : cells) {
            if (values[(int) cell] != unreached) {
                ownPlaces[size] = places[(int) cell];
                ownValues[size++] = values[(int) cell];
            }
        }
        return new Vector(Arrays.copyOf(ownPlaces, size), Arrays.copyOf(ownValues, size));
    }

    private void add(int test, Vector vector) {
        if (length(vector) == 0) {
            allZero.add(test);
        } else {
            byVector.computeIfAbsent(vector, same -> new Group(vector, new ArrayList<>()))
                    .tests()
                    .add(test);
        }
    }

    double length(Vector vector) {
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

    boolean hasOppositeOf(Vector vector) {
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
