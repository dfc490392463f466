package dev.barbell.model.diversity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Gaussian elimination on sparse rows, one at a time. commons-math3's decompositions are all dense. */
final class GaussianElimination {
    private static final double TOLERANCE = 1e-9;
    private static final double ROUNDING = 1e-15;

    /** A pivot may be this much smaller than its row's largest value, if fewer vectors use its column. */
    private static final double SMALLEST_PIVOT = 0.5;

    private static final long MOST_CELLS = 20_000_000;
    private static final long MOST_STEPS = 5_000_000_000L;

    /** With far more conditionals than vectors the rows would fill up, so each goes into this many of fewer columns. */
    private static final int FOLDS = 4;

    private static final int FOLD_ABOVE = 5000;

    private record Row(int pivot, DiversityVector cells) {}

    private final DiversityVectors vectors;
    private final List<Row> rows = new ArrayList<>();
    private final int[] foldedPlaces;
    private final double[] foldedWeights;
    private final int[] uses;
    private final double[] work;
    private long cells;
    private long steps;

    GaussianElimination(DiversityVectors vectors) {
        this.vectors = vectors;
        int dimensions = vectors.dimensions();
        boolean folds = dimensions > Math.max(FOLD_ABOVE, 8 * vectors.groups().size());
        work = new double[folds ? 2 * vectors.groups().size() + 64 : dimensions];
        // A random projection onto more columns than there are vectors almost surely keeps their dependencies.
        Random random = new Random(1);
        foldedPlaces = random.ints(folds ? (long) FOLDS * dimensions : 0, 0, Math.max(1, work.length))
                .toArray();
        foldedWeights = DoubleStream.generate(random::nextGaussian)
                .limit(foldedPlaces.length)
                .toArray();
        uses = new int[work.length];
        for (DiversityVectors.Group group : folds ? List.<DiversityVectors.Group>of() : vectors.groups()) {
            IntStream.range(0, group.vector().size())
                    .forEach(i -> uses[group.vector().placeAt(i)]++);
        }
    }

    int rank() {
        return rows.size();
    }

    boolean isExhausted() {
        return cells > MOST_CELLS || steps > MOST_STEPS;
    }

    /** Whether the vector is independent of those so far. */
    boolean adds(DiversityVector vector) {
        load(vector);
        double scale = largest();
        for (Row row : rows) {
            double factor = work[row.pivot()];
            if (Math.abs(factor) > ROUNDING * scale) {
                scale = Math.max(scale, Math.abs(factor));
                DiversityVector pivotRow = row.cells();
                for (int i = 0; i < pivotRow.size(); i++) {
                    work[pivotRow.placeAt(i)] -= factor * pivotRow.valueAt(i);
                }
                steps += pivotRow.size();
            }
        }
        double left = largest();
        if (left > TOLERANCE * scale) {
            keep(left, ROUNDING * scale);
        }
        return left > TOLERANCE * scale;
    }

    private void load(DiversityVector vector) {
        Arrays.fill(work, 0);
        for (int place = 0; vectors.unreached() != 0 && place < vectors.dimensions(); place++) {
            add(place, vectors.unreached());
        }
        for (int i = 0; i < vector.size(); i++) {
            add(vector.placeAt(i), vector.valueAt(i) - vectors.unreached());
        }
    }

    private void add(int place, double value) {
        if (foldedPlaces.length == 0) {
            work[place] += value;
            return;
        }
        for (int fold = FOLDS * place; fold < FOLDS * (place + 1); fold++) {
            work[foldedPlaces[fold]] += value * foldedWeights[fold];
        }
    }

    private double largest() {
        double largest = 0;
        for (double value : work) {
            largest = value == 0 ? largest : Math.max(largest, Math.abs(value));
        }
        return largest;
    }

    private void keep(double largest, double noise) {
        int[] places = IntStream.range(0, work.length)
                .filter(place -> Math.abs(work[place]) > noise)
                .toArray();
        int pivot = IntStream.of(places)
                .filter(place -> Math.abs(work[place]) >= SMALLEST_PIVOT * largest)
                .boxed()
                .min(Comparator.comparingInt(place -> uses[place]))
                .orElseThrow();
        rows.add(new Row(
                pivot,
                new DiversityVector(
                        places,
                        IntStream.of(places)
                                .mapToDouble(place -> work[place] / work[pivot])
                                .toArray())));
        cells += places.length;
    }
}
