package dev.barbell.model.mutation;

import com.google.common.collect.Maps;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.TestKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** A recording's main files, each with the tests that run it. */
public final class MutationTargets {
    private final Map<String, SourceFile> files = new TreeMap<>();
    private final Map<String, SourceFile> byTopLevelClass = new HashMap<>();
    private final Map<String, List<RecordedTest>> testsByPath = new HashMap<>();
    private final Map<TestKey, Set<String>> pathsByTest = new HashMap<>();

    public MutationTargets(Recording recording) {
        Program program = recording.program();
        for (SourceFile file : program.files()) {
            file.methods().forEach(method -> {
                files.put(file.path(), file);
                byTopLevelClass.put(ShortNames.topLevel(method.className()), file);
            });
        }
        // No probe says who runs a file that has none.
        Set<String> unprobed = Set.copyOf(
                Maps.filterValues(files, file -> file.uninstrumented() != null).keySet());
        SharedCoverage sharedCoverage = new SharedCoverage(recording);
        for (RecordedTest test : recording.tests().stream()
                .filter(each -> !each.test().isProgram())
                .toList()) {
            RoaringBitmap entered = new RoaringBitmap();
            sharedCoverage.tracesOf(test).forEach(trace -> entered.or(trace.entered()));
            Set<String> paths = entered.stream()
                    .mapToObj(body -> program.places().get(body).file().path())
                    .collect(Collectors.toSet());
            paths.addAll(unprobed);
            pathsByTest.put(test.test().key(), paths);
            paths.forEach(path ->
                    testsByPath.computeIfAbsent(path, same -> new ArrayList<>()).add(test));
        }
    }

    /** Those with code, by path. */
    public Collection<SourceFile> files() {
        return files.values();
    }

    public Optional<SourceFile> fileOf(String className) {
        return Optional.ofNullable(byTopLevelClass.get(ShortNames.topLevel(className)));
    }

    public List<RecordedTest> testsOf(String path) {
        return testsByPath.getOrDefault(path, List.of());
    }

    Set<String> pathsOf(TestKey test) {
        return pathsByTest.getOrDefault(test, Set.of());
    }

    /** Changes with the file's text, with the tests that run it, and with their code. */
    public String inputsOf(SourceFile file) {
        Hasher hasher = Hashing.murmur3_128().newHasher().putUnencodedChars(file.digest());
        testsOf(file.path()).stream()
                .map(test -> test.test().key() + " "
                        + (test.coverage().shape() == null
                                ? test.coverage().snapshot()
                                : test.coverage().shape()))
                .sorted()
                .forEach(hasher::putUnencodedChars);
        return hasher.hash().toString();
    }

    public boolean isCurrent(MutatedFile results) {
        SourceFile file = files.get(results.path());
        return file != null && inputsOf(file).equals(results.inputs());
    }
}
