package dev.barbell.core.analysis;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.barbell.core.change.RecordedSources;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.verdicts.InvocationVerdict;
import dev.barbell.source.compare.TestCode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the recorded source of a test with that of the one which its verdict names. */
public final class TestComparison {
    private static final int FILES_KEPT = 64;
    private static final int VALUES_SHOWN = 3;
    private static final int LONGEST_VALUE = 30;

    private final ListMultimap<String, String> pathsByName;
    private final LoadingCache<String, Map<String, TestCode>> testsByPath;

    TestComparison(RecordedSources sources, Recording recording) {
        pathsByName = Multimaps.index(
                new TreeSet<>(recording
                        .snapshot()
                        .map(snapshot -> snapshot.files().keySet())
                        .orElse(Set.of())),
                TestComparison::nameOf);
        testsByPath = CacheBuilder.newBuilder()
                .maximumSize(FILES_KEPT)
                .build(CacheLoader.from((String path) ->
                        sources.recorded(path).map(TestCode::allIn).orElse(Map.of())));
    }

    /** Nothing if it is no method in a Java file, or if modules have such a file and none is named after its own. */
    private Optional<TestCode> codeOf(TestMethod test) {
        String file = ShortNames.topLevel(test.declaringClass()).replace('.', '/') + ".java";
        List<String> paths = pathsByName.get(nameOf(file)).stream()
                .filter(path -> NameLookup.endsWith(path, file, "/"))
                .toList();
        return paths.stream()
                .filter(path -> paths.size() == 1
                        || ("/" + path).contains("/" + test.suite().module() + "/"))
                .findFirst()
                .map(path -> testsByPath
                        .getUnchecked(path)
                        .get(test.declaringClass()
                                        .substring(test.declaringClass().lastIndexOf('.') + 1) + "#"
                                + test.methodName()));
    }

    /** Stored data may hold any text, which a library for paths would refuse. */
    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** As it was recorded, with its annotations. */
    public String sourceOf(InvocationVerdict.Case run) {
        return codeOf(run.test().test())
                .map(TestCode::source)
                .orElse("// The recording does not have the source of this test.");
    }

    /** What the test has and its counterpart has not, as in {@code inputs 5 (kept: 1); expected values 20}. */
    public String differences(InvocationVerdict verdict) {
        TestMethod test = verdict.subject().test().test();
        TestMethod other = verdict.counterpart().test().test();
        Optional<TestCode> own = codeOf(test);
        Optional<TestCode> kept = codeOf(other);
        if (verdict.original() != null) {
            return "nothing but names";
        } else if (own.isEmpty() || kept.isEmpty()) {
            return "their source, which the recording does not have";
        }
        List<String> parts = new ArrayList<>();
        add("inputs", TestCode::inputs, own.get(), kept.get(), parts);
        add("expected values", TestCode::expectedValues, own.get(), kept.get(), parts);
        add("assertions", TestCode::assertions, own.get(), kept.get(), parts);
        if (parts.isEmpty()) {
            add("calls", TestCode::calls, own.get(), kept.get(), parts);
        }
        if (verdict.subject().isOneOfMany() || verdict.keeper().isOneOfMany()) {
            parts.add("the arguments of their invocations");
        }
        if (!test.className().equals(other.className()) || !test.suite().equals(other.suite())) {
            parts.add("their classes' set-up");
        }
        return parts.isEmpty() ? "how they use the same values and assertions" : String.join("; ", parts);
    }

    /** Values go by their places, so only those at the start and at the end that both have are left out. */
    private static void add(
            String what,
            Function<TestCode, List<String>> part,
            TestCode ownCode,
            TestCode keptCode,
            List<String> parts) {
        Deque<String> own = new ArrayDeque<>(part.apply(ownCode));
        Deque<String> kept = new ArrayDeque<>(part.apply(keptCode));
        while (!own.isEmpty() && own.getFirst().equals(kept.peekFirst())) {
            own.removeFirst();
            kept.removeFirst();
        }
        while (!own.isEmpty() && own.getLast().equals(kept.peekLast())) {
            own.removeLast();
            kept.removeLast();
        }
        int alike = own.isEmpty() || kept.isEmpty()
                ? 0
                : Strings.commonPrefix(own.getFirst(), kept.getFirst()).length();
        if (!own.isEmpty()) {
            parts.add(what + " " + some(own, alike) + (kept.isEmpty() ? "" : " (kept: " + some(kept, alike) + ")"));
        } else if (!kept.isEmpty()) {
            parts.add("fewer " + what + " (kept has " + some(kept, 0) + " too)");
        }
    }

    /** A long first value is shown from a little before the place where the two part. */
    private static String some(Deque<String> values, int alike) {
        String first = alike < LONGEST_VALUE / 2 || values.getFirst().length() <= LONGEST_VALUE
                ? values.getFirst()
                : "…" + values.getFirst().substring(alike - LONGEST_VALUE / 3);
        return Stream.concat(Stream.of(first), values.stream().skip(1))
                        .limit(VALUES_SHOWN)
                        .map(value -> Ascii.truncate(value, LONGEST_VALUE, "…"))
                        .collect(Collectors.joining(", "))
                + (values.size() > VALUES_SHOWN ? " and " + (values.size() - VALUES_SHOWN) + " more" : "");
    }
}
