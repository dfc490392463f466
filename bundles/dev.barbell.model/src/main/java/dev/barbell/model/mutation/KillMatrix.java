package dev.barbell.model.mutation;

import com.google.common.base.Suppliers;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestKey;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.roaringbitmap.RoaringBitmap;

/** The stored mutants that still hold for a recording. */
public final class KillMatrix {
    /** What mutation says of leaving out a test. */
    public enum Check {
        /** Some code that it runs has not been mutated. */
        UNCHECKED("mutation has not confirmed it"),
        /** The kept tests kill every mutant that it kills. */
        CONFIRMED("mutation has confirmed it"),
        CONFIRMED_AS_FAR_AS_KNOWN("mutation has confirmed it, but for mutants with no result"),
        REFUTED("it kills a mutant that the kept test misses");

        private final String words;

        Check(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private final Supplier<MutationTargets> targets;
    private final Set<String> completePaths = new HashSet<>();
    private final List<Mutant> mutants;
    private final int outdated;
    private final Map<TestKey, RoaringBitmap> killsByTest = new HashMap<>();
    private final Set<TestKey> seen = new HashSet<>();
    private final List<Mutant> unknown;

    public KillMatrix(Recording recording, Collection<MutatedFile> stored) {
        targets = Suppliers.memoize(() -> new MutationTargets(recording));
        List<MutatedFile> current =
                stored.stream().filter(file -> targets.get().isCurrent(file)).toList();
        outdated = stored.size() - current.size();
        Map<String, Mutant> byId = new HashMap<>();
        for (MutatedFile file : current) {
            if (file.complete()) {
                completePaths.add(file.path());
            }
            file.classes()
                    .forEach(type -> type.mutants().forEach(mutant -> byId.merge(mutant.id(), mutant, Mutant::plus)));
        }
        mutants = byId.values().stream()
                .sorted(Comparator.comparing(Mutant::className)
                        .thenComparingInt(Mutant::line)
                        .thenComparing(Mutant::id))
                .toList();
        for (int number = 0; number < mutants.size(); number++) {
            seen.addAll(mutants.get(number).coveredBy());
            for (TestKey test : mutants.get(number).killedBy()) {
                killsByTest.computeIfAbsent(test, same -> new RoaringBitmap()).add(number);
            }
        }
        unknown = mutants.stream()
                .filter(mutant -> mutant.status() == Mutant.Status.UNKNOWN)
                .toList();
    }

    /** By class and line. Their places in this list are their numbers. */
    public List<Mutant> mutants() {
        return mutants;
    }

    /** How many files have results from before they, or their tests, changed. */
    public int outdatedFiles() {
        return outdated;
    }

    public int filesLeft() {
        return targets.get().files().size() - completePaths.size();
    }

    /** The numbers of the mutants. */
    public RoaringBitmap killsOf(TestKey test) {
        return killsByTest.getOrDefault(test, new RoaringBitmap());
    }

    public Check check(TestKey test, Collection<TestKey> kept) {
        if (mutants.isEmpty()) {
            return Check.UNCHECKED;
        } else if (!RoaringBitmap.or(kept.stream().map(this::killsOf).iterator())
                .contains(killsOf(test))) {
            return Check.REFUTED;
        } else if (!seen.contains(test)
                || !completePaths.containsAll(targets.get().pathsOf(test))) {
            return Check.UNCHECKED;
        }
        return unknown.stream().anyMatch(mutant -> mutant.isUnknownFor(test))
                ? Check.CONFIRMED_AS_FAR_AS_KNOWN
                : Check.CONFIRMED;
    }
}
