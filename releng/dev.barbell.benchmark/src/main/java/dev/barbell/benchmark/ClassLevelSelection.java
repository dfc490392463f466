package dev.barbell.benchmark;

import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.TestIds;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** Ekstazi's rule: a test class runs whole if any class, file or jar has changed that one of its tests has used. */
final class ClassLevelSelection {
    /** Barbell's words for the inputs that Ekstazi follows too. */
    private static final Pattern FILE_OR_JAR = Pattern.compile("(file|folder|resource|package|library) .*");

    private ClassLevelSelection() {}

    /** Checksums of a build's classes without their debugging data. A local class counts with the one around it. */
    static Map<String, String> classesIn(Path project) throws IOException {
        Map<String, String> checksums = new TreeMap<>();
        for (File file : new TreeSet<>(FileUtils.listFiles(project.toFile(), new String[] {"class"}, true))) {
            if (SourceFiles.relative(project, file.toPath()).matches("(.*/)?target/(test-)?classes/.*")) {
                ClassReader reader = new ClassReader(Files.readAllBytes(file.toPath()));
                ClassWriter writer = new ClassWriter(0);
                reader.accept(writer, ClassReader.SKIP_DEBUG);
                checksums.merge(
                        withoutLocal(reader.getClassName().replace('/', '.')),
                        Hashing.crc32().hashBytes(writer.toByteArray()).toString(),
                        String::concat);
            }
        }
        return checksums;
    }

    private static String withoutLocal(String className) {
        return className.replaceFirst("\\$\\d.*", "");
    }

    /**
     * The top-level test classes to run.
     *
     * @param recorded from before the change
     * @param ran what Barbell has run after it, which tells the changed files and jars
     */
    static Set<String> of(
            Recording recorded, Map<String, String> before, Map<String, String> after, List<AffectedRun.Row> ran) {
        Set<String> changed = Sets.union(before.keySet(), after.keySet()).stream()
                .filter(name -> !Objects.equals(before.get(name), after.get(name)))
                .collect(Collectors.toSet());
        Set<String> changedTops = changed.stream().map(ShortNames::topLevel).collect(Collectors.toSet());
        Set<String> selected = new HashSet<>(changedTops);
        SharedCoverage credit = new SharedCoverage(recorded);
        Program program = recorded.program();
        for (RecordedTest test : recorded.tests()) {
            boolean entersOne = credit.tracesOf(test).stream()
                    .flatMapToInt(trace -> trace.entered().stream())
                    .mapToObj(body -> program.methods()
                            .get(program.places().get(body).method())
                            .className())
                    .anyMatch(name -> changed.contains(withoutLocal(name)));
            if (entersOne || test.coverage().inputs().anyMatch(input -> changedTops.contains(input.name()))) {
                selected.add(ShortNames.topLevel(test.test().className()));
            }
        }
        TestIds ids = recorded.ids();
        Set<String> byFiles = ran.stream()
                .filter(row -> row.because().stream().anyMatch(FILE_OR_JAR.asMatchPredicate()))
                .map(AffectedRun.Row::id)
                .collect(Collectors.toSet());
        recorded.tests().stream()
                .map(RecordedTest::test)
                .filter(test -> byFiles.contains(ids.of(test)))
                .forEach(test -> selected.add(ShortNames.topLevel(test.className())));
        return selected;
    }
}
