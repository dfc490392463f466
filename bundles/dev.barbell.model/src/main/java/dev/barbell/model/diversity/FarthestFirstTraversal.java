package dev.barbell.model.diversity;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Goes from test to test, each time to the one whose smallest angle to those before it is widest. */
public final class FarthestFirstTraversal {
    private static final int NO_ANGLE = -1;

    private final Cosines cosines;
    private final int[] groupOfTest;
    private final int[] reached;
    private final double[] nearest;
    private final boolean[] visited;

    public FarthestFirstTraversal(CountMatrix matrix) {
        List<Integer> all =
                IntStream.range(0, matrix.decisions().size()).boxed().toList();
        DiversityVectors vectors = new DiversityVectors(matrix, all, 0);
        cosines = new Cosines(vectors);
        groupOfTest = new int[matrix.tests().size()];
        Arrays.fill(groupOfTest, NO_ANGLE);
        for (int group = 0; group < vectors.groups().size(); group++) {
            for (int test : vectors.groups().get(group).tests()) {
                groupOfTest[test] = group;
            }
        }
        reached = new int[groupOfTest.length];
        all.stream()
                .map(matrix::column)
                .forEach(column -> IntStream.range(0, column.size()).forEach(i -> reached[column.testAt(i)]++));
        nearest = new double[vectors.groups().size()];
        Arrays.fill(nearest, -1);
        visited = new boolean[nearest.length];
    }

    /** The number of conditionals that a test reached. */
    public int reachedBy(int test) {
        return reached[test];
    }

    /** The cosine of its smallest angle to the visited tests, or infinity if it has no angle. */
    public double closeness(int test) {
        return groupOfTest[test] == NO_ANGLE ? Double.POSITIVE_INFINITY : nearest[groupOfTest[test]];
    }

    public static double degrees(double closeness) {
        return Cosines.degrees(closeness);
    }

    public void visit(int test) {
        int group = groupOfTest[test];
        if (group != NO_ANGLE && !visited[group]) {
            visited[group] = true;
            double[] row = cosines.of(group, 0);
            for (int other = 0; other < row.length; other++) {
                if (row[other] > nearest[other]) {
                    nearest[other] = row[other];
                }
            }
        }
    }
}
