package dev.barbell.model.diversity;

import java.util.Arrays;
import java.util.List;

/**
 * The cosines between a scope's groups. Each vector is taken as that of a test which reached nothing, plus its
 * departures from that. So two tests cost only as much as the conditionals that both reached.
 */
final class Cosines {
    /** Rounding must not open an angle between parallel vectors, where the arc cosine magnifies it most. */
    private static final double PARALLEL = 1 - 1e-14;

    private final DiversityVectors vectors;
    private final double[] lengths;
    private final double[] departureSums;
    private final int[] placeStarts;
    private final int[] groupOfCell;
    private final double[] departureOfCell;
    private final double[] row;

    Cosines(DiversityVectors vectors) {
        this.vectors = vectors;
        List<DiversityVector> all =
                vectors.groups().stream().map(DiversityVectors.Group::vector).toList();
        lengths = all.stream().mapToDouble(vectors::length).toArray();
        departureSums = new double[all.size()];
        row = new double[all.size()];
        placeStarts = new int[vectors.dimensions() + 1];
        for (DiversityVector vector : all) {
            for (int i = 0; i < vector.size(); i++) {
                placeStarts[vector.placeAt(i) + 1]++;
            }
        }
        for (int place = 1; place < placeStarts.length; place++) {
            placeStarts[place] += placeStarts[place - 1];
        }
        int[] free = placeStarts.clone();
        groupOfCell = new int[placeStarts[vectors.dimensions()]];
        departureOfCell = new double[groupOfCell.length];
        for (int group = 0; group < all.size(); group++) {
            DiversityVector vector = all.get(group);
            for (int i = 0; i < vector.size(); i++) {
                int cell = free[vector.placeAt(i)]++;
                groupOfCell[cell] = group;
                departureOfCell[cell] = vector.valueAt(i) - vectors.unreached();
                departureSums[group] += departureOfCell[cell];
            }
        }
    }

    /** Those of a group with the groups numbered {@code from} and above. The next call overwrites the array. */
    double[] of(int group, int from) {
        double unreached = vectors.unreached();
        DiversityVector vector = vectors.groups().get(group).vector();
        Arrays.fill(row, from, row.length, 0);
        for (int i = 0; i < vector.size(); i++) {
            double departure = vector.valueAt(i) - unreached;
            int first = placeStarts[vector.placeAt(i)];
            for (int cell = placeStarts[vector.placeAt(i) + 1] - 1;
                    cell >= first && groupOfCell[cell] >= from;
                    cell--) {
                row[groupOfCell[cell]] += departure * departureOfCell[cell];
            }
        }
        double common = unreached * (vectors.dimensions() * unreached + departureSums[group]);
        for (int other = from; other < row.length; other++) {
            double product = row[other] + common + unreached * departureSums[other];
            double cosine = product == 0 ? 0 : product / (lengths[group] * lengths[other]);
            row[other] = cosine > PARALLEL ? 1 : cosine < -PARALLEL ? -1 : cosine;
        }
        return row;
    }

    static double degrees(double cosine) {
        return cosine == 0 ? 90 : Math.toDegrees(Math.acos(cosine));
    }
}
