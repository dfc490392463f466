package dev.barbell.predict;

import java.util.Locale;

/** One way to learn from labelled rows. */
public interface Learner {
    /** For each of the {@code unseen} rows, whose labels it does not look at. */
    double[] predict(Dataset training, Dataset unseen);

    /** Whether it learns nothing, and serves to judge the others. */
    boolean isBaseline();

    String name();

    default String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
