package dev.barbell.model.reliability;

import java.util.List;
import java.util.Objects;

/** The trials made so far on the critical path of one method. */
public record Campaign(Terms terms, List<Injection> trials) {
    /**
     * All that decides what a trial does. Trials on equal terms belong together.
     *
     * @param method the key of the path's root
     * @param sources the digest of the main and test sources
     * @param chosen the probability of a chosen value in place of a flipped bit
     * @param megabytes the heap of a trial's JVM
     */
    public record Terms(String method, String sources, long seed, double chosen, boolean sockets, int megabytes) {
        public Terms {
            Objects.requireNonNull(method, "method");
            Objects.requireNonNull(sources, "sources");
        }
    }
}
