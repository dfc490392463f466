package dev.barbell.core.analysis;

import com.google.common.base.Ascii;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import dev.barbell.core.change.RecordedSources;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.verdicts.InvocationVerdict;
import dev.barbell.source.compare.TestCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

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
                FilenameUtils::getName);
        testsByPath = CacheBuilder.newBuilder()
                .maximumSize(FILES_KEPT)
                .build(CacheLoader.from((String path) ->
                        sources.recorded(path).map(TestCode::allIn).orElse(Map.of())));
    }

    /** Nothing if it is no method in a Java file, or if modules have such a file and none is named after its own. */
    private Optional<TestCode> codeOf(TestMethod test) {
        String file = ShortNames.topLevel(test.declaringClass()).replace('.', '/') + ".java";
        List<String> paths = pathsByName.get(FilenameUtils.getName(file)).stream()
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

    private static void add(
            String what, Function<TestCode, Set<String>> part, TestCode own, TestCode kept, List<String> parts) {
        Set<String> onlyOwn = Sets.difference(part.apply(own), part.apply(kept));
        Set<String> onlyKept = Sets.difference(part.apply(kept), part.apply(own));
        if (!onlyOwn.isEmpty()) {
            parts.add(what + " " + some(onlyOwn) + (onlyKept.isEmpty() ? "" : " (kept: " + some(onlyKept) + ")"));
        } else if (!onlyKept.isEmpty()) {
            parts.add("fewer " + what + " (kept has " + some(onlyKept) + " too)");
        }
    }

    private static String some(Set<String> values) {
        return values.stream()
                        .limit(VALUES_SHOWN)
                        .map(value -> Ascii.truncate(value, LONGEST_VALUE, "…"))
                        .collect(Collectors.joining(", "))
                + (values.size() > VALUES_SHOWN ? " and " + (values.size() - VALUES_SHOWN) + " more" : "");
    }
}
