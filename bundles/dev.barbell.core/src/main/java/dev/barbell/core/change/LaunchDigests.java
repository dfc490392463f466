package dev.barbell.core.change;

import com.google.common.collect.Maps;
import dev.barbell.core.project.BuildInputs;
import dev.barbell.core.project.TestJvm;
import dev.barbell.model.recording.TestInput;
import dev.barbell.source.compiler.JdkTool;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Digests of what a test JVM is started with: its release, flags, properties, environment and libraries. */
public final class LaunchDigests {
    private static final String RELEASE = "the Java release";
    private static final String FLAGS = "the JVM's flags";
    private static final String SETTINGS = "the settings of the JDK or Surefire";
    private static final String SYSTEM = "the system or its time zone";
    static final String CLASS_PATH = "the class path";

    /** The JVM reads these itself. */
    private static final List<String> JVM_VARIABLES =
            List.of("TZ", "LANG", "LC_ALL", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** The JDK reads these once, before any probe can tell who depends on them. */
    private static final Pattern JDK_PROPERTY =
            Pattern.compile("(javax?|jdk|sun|com\\.sun|user|file|os|line|https?)\\..*");

    /** These differ from one start to the next, or say only where the build keeps its own files. */
    private static final Pattern VOLATILE_PROPERTY = Pattern.compile(
            "(surefire|barbell|maven|env|org\\.gradle|sun\\.java|jdk\\.module)\\..*|java\\.(class\\.path|io\\.tmpdir)"
                    + "|user\\.dir|localRepository|test|skipTests");

    /** A build stamps these anew at each commit. They count only for who asks for them by name. */
    private static final String STAMP = "git.";

    private static final Pattern COVERAGE_AGENT = Pattern.compile("-(javaagent:.*jacoco|agentlib:jdwp).*");

    private final TestJvm jvm;
    private final String provider;
    private final UnaryOperator<String> portable;
    private final Supplier<LibraryDigests> libraries;
    private final Map<String, String> properties = new TreeMap<>();
    private final Map<String, String> environment = new TreeMap<>(System.getenv());
    private final Map<TestInput, Boolean> differing = new HashMap<>();

    LaunchDigests(TestJvm jvm, UnaryOperator<String> portable, Supplier<LibraryDigests> libraries) {
        this.jvm = jvm;
        this.portable = portable;
        this.libraries = libraries;
        for (String argument : jvm.arguments()) {
            if (argument.startsWith("-D")) {
                String[] parts = argument.substring(2).split("=", 2);
                properties.put(parts[0], parts.length > 1 ? parts[1] : "");
            }
        }
        properties.putAll(jvm.properties());
        // A digest of JUnit's parameters, which Surefire sets only after it has looked for tests.
        provider = properties.getOrDefault("barbell.provider", "");
        properties.keySet().removeIf(VOLATILE_PROPERTY.asMatchPredicate());
        environment.keySet().removeAll(Set.copyOf(jvm.unsetVariables()));
        environment.putAll(jvm.environment());
        environment.keySet().removeIf(name -> BuildInputs.isPassingVariable(name) || name.startsWith("MAVEN_"));
    }

    LibraryDigests libraries() {
        return libraries.get();
    }

    /** Those that every test in the JVM has, without their digests. */
    static List<TestInput> ofEveryTest() {
        return Stream.concat(
                        Stream.of(RELEASE, FLAGS, SETTINGS, SYSTEM).map(name -> TestInput.of(TestInput.Kind.JVM, name)),
                        JVM_VARIABLES.stream().map(name -> TestInput.of(TestInput.Kind.VARIABLE, name)))
                .toList();
    }

    /** For a property, a variable, a part of the JVM or a name in the libraries. */
    String of(TestInput.Kind kind, String name, String salt) {
        if (kind == TestInput.Kind.RESOURCE) {
            return libraries().ofResource(name);
        }
        String value = kind == TestInput.Kind.JVM
                ? partOfJvm(name)
                : valueIn(kind == TestInput.Kind.PROPERTY ? properties : environment, name);
        return value == null ? Digests.ABSENT : Digests.salted(salt, portable.apply(value));
    }

    boolean differs(TestInput input) {
        return differing.computeIfAbsent(
                input,
                key -> input.kind() == TestInput.Kind.LIBRARY
                        ? !libraries().has(input.digest())
                        : !of(input.kind(), input.name(), Digests.saltIn(input.digest()))
                                .equals(input.digest()));
    }

    private static @Nullable String valueIn(Map<String, String> values, String name) {
        if (!name.endsWith(TestInput.ANY)) {
            return values.get(name);
        }
        String prefix = name.substring(0, name.length() - TestInput.ANY.length());
        return Maps.filterKeys(values, key -> key.startsWith(prefix) && !key.startsWith(STAMP))
                .toString();
    }

    private String partOfJvm(String name) {
        return switch (name) {
            case RELEASE ->
                JdkTool.version(jvm.javaHome()).orElse(jvm.javaHome().toString());
            case FLAGS -> flags().toString();
            case SETTINGS -> Maps.filterKeys(properties, JDK_PROPERTY.asMatchPredicate()::test) + " " + provider;
            case SYSTEM ->
                System.getProperty("os.name") + " " + System.getProperty("os.arch") + " "
                        + ZoneId.systemDefault().normalized();
            default -> libraries().ofAll();
        };
    }

    /** A module path's folders and jars are inputs by themselves. */
    private List<String> flags() {
        return Stream.of(
                        jvm.arguments().stream()
                                .filter(flag -> !flag.startsWith("-D")
                                        && !COVERAGE_AGENT.matcher(flag).matches())
                                .map(flag -> flag.replaceFirst("^(-javaagent:)[^=]*[/\\\\]", "$1")),
                        jvm.modules().arguments().stream().sorted(),
                        Stream.of(jvm.workingFolder().toString()))
                .flatMap(flags -> flags)
                .toList();
    }
}
