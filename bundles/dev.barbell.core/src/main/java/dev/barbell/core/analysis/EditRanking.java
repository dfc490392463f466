package dev.barbell.core.analysis;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Table;
import dev.barbell.core.analysis.FailureClues.SuspectEdit;
import dev.barbell.core.analysis.FailureClues.SuspectLine;
import dev.barbell.core.change.EditedFile;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.model.failures.Spectrum;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.CoveringTests;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.source.compare.TextDiff;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Ranks edits as causes of the failures that ran on one snapshot. */
final class EditRanking {
    /** For an edit that has no statement of its own, of which it is known only that the test uses its file. */
    private static final double WHOLE_FILE = 0.5;

    /** For a file without counters. An edit to main code that few passing tests run comes first. */
    private static final double UNCOUNTED = 0.3;

    private final Spectrum spectrum;
    private final Map<String, String> filesRun;
    private final WorkingTree tree;
    private final Map<String, String> today;
    private final ListMultimap<String, Place> bodies;
    private final Map<RoaringBitmap, Double> scores = new HashMap<>();

    /** By some fields' names and a path, the counters of each line that has one of them. */
    private final Table<List<String>, String, List<RoaringBitmap>> linesNaming = HashBasedTable.create();

    /** {@code filesRun} has digests by path. */
    EditRanking(Spectrum spectrum, Map<String, String> filesRun, WorkingTree tree) {
        this.spectrum = spectrum;
        this.filesRun = filesRun;
        this.tree = tree;
        today = tree.digests();
        bodies = Multimaps.index(
                spectrum.program().places(), place -> place.file().path());
    }

    /** Equal scores go by whether the edit is on the {@code stack}, and whether the test is named after its file. */
    List<SuspectEdit> of(
            RecordedTest test, List<EditedFile> edited, Map<String, String> filesPassed, List<SourceLine> stack) {
        List<SuspectEdit> edits = new ArrayList<>();
        for (EditedFile file : edited) {
            if (file.hunks().isEmpty()) {
                edits.add(uncounted(test, file, null, stack));
            }
            for (TextDiff.Hunk hunk : file.hunks()) {
                SuspectEdit edit = bodies.containsKey(file.path())
                        ? counted(test, file, hunk, filesPassed)
                        : uncounted(test, file, hunk, stack);
                edits.add(edit.used() || hunk.fields().isEmpty() ? edit : byUsers(test, edit, hunk.fields()));
            }
        }
        edits.sort(Comparator.comparing(SuspectEdit::used)
                .thenComparingDouble(edit -> edit.suspect().score())
                .thenComparing(edit -> stack.contains(edit.suspect().at()))
                .thenComparing(edit -> test.test()
                        .className()
                        .contains(FilenameUtils.getBaseName(edit.file().path())))
                .reversed());
        return edits;
    }

    /** The hunk's likeliest statement stands for it. */
    private SuspectEdit counted(
            RecordedTest test, EditedFile file, TextDiff.Hunk hunk, Map<String, String> filesPassed) {
        String path = file.path();
        boolean ranToday = ranAsItIsToday(path);
        RoaringBitmap ran = spectrum.ranBy(test.test().key());
        Map<Integer, RoaringBitmap> byLine = ranToday || Objects.equals(filesRun.get(path), filesPassed.get(path))
                ? countersOn(path, ranToday ? hunk.after() : hunk.before())
                : Map.of();
        double weight = byLine.isEmpty() ? WHOLE_FILE : 1;
        if (byLine.isEmpty()) {
            byLine = Map.of(
                    hunk.after().first(),
                    RoaringBitmap.bitmapOf(bodies.get(path).stream()
                            .mapToInt(Place::firstCounter)
                            .toArray()));
        }
        Optional<SuspectLine> best = byLine.entrySet().stream()
                .filter(line -> RoaringBitmap.intersects(ran, line.getValue()))
                .map(line -> new SuspectLine(
                        new SourceLine(
                                path, ranToday ? line.getKey() : hunk.after().first()),
                        hunk.member().toString(),
                        weight * scores.computeIfAbsent(line.getValue(), spectrum::ochiai)))
                .max(Comparator.comparingDouble(SuspectLine::score));
        return new SuspectEdit(
                best.orElse(new SuspectLine(
                        new SourceLine(path, hunk.after().first()),
                        hunk.member().toString(),
                        0)),
                file,
                hunk,
                best.isPresent());
    }

    /** The compiler copies a constant to its users, so a test may use it and never enter its class. */
    private SuspectEdit byUsers(RecordedTest test, SuspectEdit edit, List<String> fields) {
        Predicate<String> namesField = Pattern.compile(
                        fields.stream().map(Pattern::quote).collect(Collectors.joining("|", "\\b(", ")\\b")))
                .asPredicate();
        RoaringBitmap ran = spectrum.ranBy(test.test().key());
        DoubleStream inMainCode = bodies.keySet().stream()
                .filter(path -> bodies.get(path).stream().anyMatch(body -> ran.contains(body.firstCounter())))
                .flatMap(path ->
                        linesNaming
                                .row(fields)
                                .computeIfAbsent(
                                        path,
                                        unread -> countersOfLines(path, namesField)
                                                .toList())
                                .stream())
                .filter(counters -> RoaringBitmap.intersects(ran, counters))
                .mapToDouble(counters -> scores.computeIfAbsent(counters, spectrum::ochiai));
        String testFile = ShortNames.topLevel(test.test().declaringClass()).replace('.', '/') + ".java";
        DoubleStream inTest = today.keySet().stream()
                .filter(path -> NameLookup.endsWith(path, testFile, "/") && namesField.test(tree.textOf(path)))
                .mapToDouble(path -> UNCOUNTED);
        return DoubleStream.concat(inMainCode, inTest)
                .boxed()
                .max(Comparator.naturalOrder())
                .map(score -> new SuspectEdit(
                        new SuspectLine(edit.suspect().at(), edit.suspect().member(), score),
                        edit.file(),
                        edit.hunk(),
                        true))
                .orElse(edit);
    }

    private boolean ranAsItIsToday(String path) {
        return Objects.equals(filesRun.get(path), today.get(path));
    }

    private Stream<RoaringBitmap> countersOfLines(String path, Predicate<String> wanted) {
        List<String> lines = ranAsItIsToday(path) ? tree.textOf(path).lines().toList() : List.of();
        return IntStream.rangeClosed(1, lines.size())
                .filter(line -> wanted.test(lines.get(line - 1)))
                .boxed()
                .flatMap(line -> countersOn(path, new TextDiff.Lines(line, line)).values().stream());
    }

    private Map<Integer, RoaringBitmap> countersOn(String path, TextDiff.Lines lines) {
        Map<Integer, RoaringBitmap> byLine = new TreeMap<>();
        for (int line = lines.first(); line <= lines.last(); line++) {
            int at = line;
            CoveringTests.Spot.at(bodies.get(path), line)
                    .ifPresent(spot -> byLine.put(
                            at,
                            RoaringBitmap.bitmapOf(spot.counters().stream()
                                    .mapToInt(counter -> spot.body().firstCounter() + counter)
                                    .toArray())));
        }
        return byLine;
    }

    /** Test code counts by its classes, and by its methods where they are tests. Any other file goes by its name. */
    private static SuspectEdit uncounted(
            RecordedTest test, EditedFile file, TextDiff.@Nullable Hunk hunk, List<SourceLine> stack) {
        String name = FilenameUtils.getName(file.path());
        if (hunk == null) {
            boolean read = test.runs()
                    .flatMap(TestCoverage::inputs)
                    .anyMatch(input -> NameLookup.endsWith(input.name(), name, "/"));
            return new SuspectEdit(
                    new SuspectLine(new SourceLine(file.path(), 0), "", read ? UNCOUNTED : 0), file, null, read);
        }
        boolean entered = test.runs()
                .flatMap(run -> run.enteredClasses().stream())
                .anyMatch(type -> NameLookup.endsWith(file.path(), type.replace('.', '/') + ".java", "/"));
        boolean isOwn = hunk.member().method().equals(test.test().methodName())
                || stack.stream()
                        .anyMatch(frame -> frame.file().equals(file.path())
                                && hunk.after().first() <= frame.line()
                                && frame.line() <= hunk.after().last());
        return new SuspectEdit(
                new SuspectLine(
                        new SourceLine(file.path(), hunk.after().first()),
                        hunk.member().toString(),
                        !entered ? 0 : isOwn ? 1 : UNCOUNTED),
                file,
                hunk,
                entered);
    }
}
