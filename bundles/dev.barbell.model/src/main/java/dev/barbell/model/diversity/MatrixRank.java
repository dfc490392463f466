package dev.barbell.model.diversity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The rank of a scope's matrix.
 *
 * @param dependent the tests with an angle whose vectors are combinations of those of the remaining tests
 */
public record MatrixRank(int rank, List<Dependent> dependent) {
    /** {@code sameAs} is a test with the very same vector, if one comes before it. */
    public record Dependent(int test, OptionalInt sameAs) {}

    /** Nothing if that is too much work. */
    public static Optional<MatrixRank> of(DiversityVectors vectors) {
        // The shortest first, as those keep the rows sparse.
        List<DiversityVectors.Group> groups = vectors.groups().stream()
                .sorted(Comparator.comparingInt(group -> group.vector().size()))
                .toList();
        GaussianElimination elimination = new GaussianElimination(vectors);
        List<Dependent> dependent = new ArrayList<>();
        for (DiversityVectors.Group group : groups) {
            int first = group.tests().get(0);
            if (!elimination.adds(group.vector())) {
                dependent.add(new Dependent(first, OptionalInt.empty()));
            }
            if (elimination.isExhausted()) {
                return Optional.empty();
            }
            group.tests().stream().skip(1).forEach(test -> dependent.add(new Dependent(test, OptionalInt.of(first))));
        }
        dependent.sort(Comparator.comparingInt(Dependent::test));
        return Optional.of(new MatrixRank(elimination.rank(), dependent));
    }
}
