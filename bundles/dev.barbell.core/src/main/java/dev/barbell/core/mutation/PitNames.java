package dev.barbell.core.mutation;

import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns PIT's names of tests into the keys of a recording's. */
final class PitNames {
    /** PIT does not escape its separator, which a JUnit 4 parameter may hold too. A name starts with its class. */
    private static final Pattern SEPARATOR = Pattern.compile("\\|(?=[\\p{javaJavaIdentifierPart}.]+([(\\[|]|$))");

    private static final Pattern SEGMENT = Pattern.compile("\\[([\\w-]+):([^]]*)]");
    private static final Pattern JUNIT4 = Pattern.compile(
            "(?s)(?:[\\p{javaJavaIdentifierPart}.]*\\.)?(\\p{javaJavaIdentifierPart}+)(?:\\[.*])?\\(([^()]*)\\)");

    private final Map<String, List<TestMethod>> byMethod;
    private final Map<String, List<TestMethod>> byClass;
    private final Map<String, List<TestKey>> known = new HashMap<>();

    PitNames(List<TestMethod> tests) {
        byMethod = tests.stream().collect(Collectors.groupingBy(test -> test.className() + "#" + test.methodName()));
        byClass = tests.stream().collect(Collectors.groupingBy(TestMethod::className));
    }

    /** The invocations of a test are one key, and a test that the recording lacks has none. */
    Set<TestKey> keysIn(String names) {
        return SEPARATOR
                .splitAsStream(names)
                .flatMap(name -> known.computeIfAbsent(name, this::keysOf).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private List<TestKey> keysOf(String name) {
        return (name.contains("[engine:") ? ofPlatform(name) : ofJUnit4(name))
                .stream().map(TestMethod::key).toList();
    }

    /** A name with no method is that of a class whose set-up failed, and stands for all its tests. */
    private List<TestMethod> ofPlatform(String uniqueId) {
        String className = "";
        String vintage = "";
        for (MatchResult segment : SEGMENT.matcher(uniqueId).results().toList()) {
            String value = decoded(segment.group(2));
            switch (segment.group(1)) {
                case "class", "class-template", "runner" -> className = value;
                case "nested-class", "nested-class-template" -> className += "$" + value;
                case "test" -> vintage = value;
                case "method", "test-template", "test-factory", "property", "example" -> {
                    return overload(
                            byMethod.getOrDefault(className + "#" + value.replaceFirst("\\(.*", ""), List.of()), value);
                }
                default -> {}
            }
        }
        return vintage.isEmpty() ? byClass.getOrDefault(className, List.of()) : ofJUnit4(vintage);
    }

    private static String decoded(String value) {
        return URLDecoder.decode(
                value.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
    }

    private static List<TestMethod> overload(List<TestMethod> candidates, String signature) {
        String wanted = "#" + ShortNames.withoutPackages(signature.replace(" ", ""));
        List<TestMethod> exact = candidates.stream()
                .filter(test ->
                        ShortNames.withoutPackages(test.name().replace(" ", "")).endsWith(wanted))
                .toList();
        return exact.isEmpty() ? candidates : exact;
    }

    private List<TestMethod> ofJUnit4(String name) {
        Matcher parts = JUNIT4.matcher(name);
        return parts.matches()
                ? byMethod.getOrDefault(parts.group(2) + "#" + parts.group(1), List.of())
                : byClass.getOrDefault(name, List.of());
    }
}
