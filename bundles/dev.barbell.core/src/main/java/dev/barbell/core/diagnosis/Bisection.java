package dev.barbell.core.diagnosis;

import java.io.IOException;
import java.util.List;

/** Narrows a list of suspects by halves. */
final class Bisection {
    /** Whether these suspects are enough to bring the effect about. */
    interface Experiment<T> {
        boolean holdsFor(List<T> suspects) throws IOException, InterruptedException;
    }

    private Bisection() {}

    /** The experiment holds for {@code suspects}, and for the result. That has several if neither half is enough. */
    static <T> List<T> narrowed(List<T> suspects, Experiment<T> experiment) throws IOException, InterruptedException {
        if (suspects.size() > 1) {
            int middle = suspects.size() / 2;
            for (List<T> half : List.of(suspects.subList(0, middle), suspects.subList(middle, suspects.size()))) {
                if (experiment.holdsFor(half)) {
                    return narrowed(half, experiment);
                }
            }
        }
        return suspects;
    }
}
