package dev.barbell.benchmark;

import com.google.common.hash.Hashing;
import dev.barbell.model.evaluation.KnownFault;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.mutation.MutatedFile;
import dev.barbell.model.mutation.MutatedFile.MutatedClass;
import dev.barbell.model.mutation.MutationTargets;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.verdicts.TestVerdict;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One random half of a subject's mutants for Barbell to know, and the killed ones of the other half to judge it by. */
record HeldOut(KillMatrix known, List<KnownFault> faults) {
    static HeldOut split(Recording recording, List<MutatedFile> files, int seed) {
        Predicate<Mutant> isKnown = mutant ->
                Hashing.murmur3_128(seed).hashUnencodedChars(mutant.id()).asInt() < 0;
        List<MutatedFile> half = files.stream()
                .map(file -> new MutatedFile(
                        file.path(),
                        file.inputs(),
                        file.complete(),
                        file.classes().stream()
                                .map(type -> new MutatedClass(
                                        type.suite(),
                                        type.className(),
                                        type.mutants().stream().filter(isKnown).toList()))
                                .toList()))
                .toList();
        return new HeldOut(
                new KillMatrix(recording, half),
                new KillMatrix(recording, files)
                        .mutants().stream()
                                .filter(mutant -> !isKnown.test(mutant)
                                        && !mutant.killedBy().isEmpty())
                                .map(mutant -> new KnownFault(mutant.id(), 1, Set.copyOf(mutant.killedBy())))
                                .toList());
    }

    /** With only the tests that run code of a package. */
    static Recording within(Recording recording, String scope) {
        MutationTargets targets = new MutationTargets(recording);
        Set<TestKey> keys = targets.files().stream()
                .filter(file ->
                        file.methods().stream().anyMatch(method -> ShortNames.isWithin(method.className(), scope)))
                .flatMap(file -> targets.testsOf(file.path()).stream())
                .map(test -> test.test().key())
                .collect(Collectors.toSet());
        return only(
                recording,
                recording.tests().stream()
                        .filter(test -> keys.contains(test.test().key()))
                        .toList());
    }

    static Recording only(Recording recording, List<RecordedTest> tests) {
        return new Recording(
                recording.run(),
                recording.versions(),
                recording.snapshots(),
                tests,
                List.of(),
                recording.onceOnly(),
                recording.plan());
    }

    /** The share of the faults that only the tests with these verdicts reveal. */
    double lostWithout(Stream<TestVerdict> verdicts) {
        Set<TestKey> dropped =
                verdicts.map(verdict -> verdict.test().test().key()).collect(Collectors.toSet());
        return (double) faults.stream()
                        .filter(fault -> dropped.containsAll(fault.revealedBy()))
                        .count()
                / faults.size();
    }
}
