package dev.barbell.core.project;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import dev.barbell.core.host.InputException;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.program.SourceFile;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a team commits in {@code barbell.conf}, for the workbench and the command line alike.
 *
 * @param includes patterns that narrow the build's own choice of test classes, as do the excludes
 * @param excludedCode wildcards for the source files whose paths are not reported
 * @param ignoredChanges wildcards for the files that neither the build nor a test reads
 * @param alwaysRun patterns of the tests that count as affected in every run
 * @param kept the ids of tests that get no verdict and are never left out
 */
public record Settings(
        List<String> includes,
        List<String> excludes,
        List<String> excludedCode,
        Set<String> kept,
        Duration timeLimit,
        int graphNodes,
        Strategy strategy,
        int tupleSize,
        List<String> ignoredChanges,
        List<String> alwaysRun,
        BuildSettings build) {

    /**
     * How the command line calls the build.
     *
     * @param modules as Maven's {@code -pl} or Gradle's project paths name them; none for all
     * @param phase the Maven phase or Gradle task that runs the tests
     */
    public record BuildSettings(
            List<String> mavenArguments, List<String> gradleArguments, List<String> modules, Optional<String> phase) {}

    public static final String FILE = "barbell.conf";

    private static final Pattern LINE = Pattern.compile("([A-Za-z][\\w-]*)\\s*[=:\\s]\\s*(\\S.*)");
    /** A test's id or pattern has a # too, but no space before it. */
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)(#|//|;).*");

    private static final Pattern QUOTED = Pattern.compile("\"(.*?)\"(\\s*(#|//|;).*)?");

    /** Word processors, chats and web pages leave these. */
    private static final Pattern ODD_SPACE = Pattern.compile("[\\h\\u200B\\u2060\\uFEFF]");

    private static final long LARGEST_FILE = 1 << 22;
    private static final int MOST_GRAPH_NODES = 5000;

    private enum Key {
        INCLUDE,
        EXCLUDE,
        EXCLUDE_CODE,
        KEEP,
        TIMEOUT,
        GRAPH_NODES,
        STRATEGY,
        TUPLES,
        IGNORE_CHANGES,
        ALWAYS_RUN,
        MAVEN_ARG,
        GRADLE_ARG,
        MODULES,
        PHASE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    private record Line(int number, Key key, String value) {}

    /** The defaults if the project has no such file. */
    public static Settings of(Path root) throws IOException {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String raw : text(root).lines().toList()) {
            String line = ODD_SPACE.matcher(raw).replaceAll(" ").strip();
            number++;
            if (!line.isEmpty() && !COMMENT.matcher(line).matches()) {
                lines.add(parse(number, line));
            }
        }
        return new Settings(
                all(lines, Key.INCLUDE),
                all(lines, Key.EXCLUDE),
                all(lines, Key.EXCLUDE_CODE),
                Set.copyOf(all(lines, Key.KEEP)),
                one(lines, Key.TIMEOUT, Durations::parse).orElse(Duration.ofMinutes(10)),
                one(lines, Key.GRAPH_NODES, Settings::nodes).orElse(500),
                one(lines, Key.STRATEGY, Settings::strategyNamed).orElse(Strategy.DEFAULT),
                one(lines, Key.TUPLES, Settings::tupleSize).orElse(2),
                all(lines, Key.IGNORE_CHANGES),
                all(lines, Key.ALWAYS_RUN),
                new BuildSettings(
                        all(lines, Key.MAVEN_ARG),
                        all(lines, Key.GRADLE_ARG),
                        all(lines, Key.MODULES).stream()
                                .flatMap(Splitter.on(',').trimResults().omitEmptyStrings()::splitToStream)
                                .toList(),
                        one(lines, Key.PHASE, Settings::phaseNamed)));
    }

    private static String text(Path root) throws IOException {
        Path file = root.resolve(FILE);
        if (!Files.exists(file)) {
            return "";
        } else if (Files.size(file) > LARGEST_FILE) {
            throw new InputException(FILE + " is over 4 MB. Shorten it.");
        }
        try {
            return Files.readString(file);
        } catch (CharacterCodingException e) {
            throw new InputException(FILE + " is not UTF-8. Save it as UTF-8.", e);
        }
    }

    private static Line parse(int number, String line) {
        Matcher parts = LINE.matcher(line);
        String value = parts.matches() ? valueIn(parts.group(2)) : "";
        String name = value.matches("[=:]?") ? "" : parts.group(1).replace('_', '-');
        return Arrays.stream(Key.values())
                .filter(key -> key.toString().equalsIgnoreCase(name))
                .findFirst()
                .map(key -> new Line(number, key, value))
                .orElseThrow(() -> wrong(
                        number,
                        "This is no setting. Write 'name = value' with a name from " + Arrays.toString(Key.values())
                                + ", or start a comment with #."));
    }

    /** Without a comment after it. Quotes keep a value as it is. */
    private static String valueIn(String text) {
        Matcher quoted = QUOTED.matcher(text);
        return quoted.matches()
                ? quoted.group(1)
                : COMMENT.matcher(text).replaceFirst("").strip();
    }

    private static String phaseNamed(String text) {
        if (!text.matches("[A-Za-z][\\w-]*")) {
            throw new InputException("'" + text + "' is no phase. Give one Maven phase or Gradle task, as in verify.");
        }
        return text;
    }

    private static InputException wrong(int line, @Nullable String problem) {
        return new InputException(FILE + ", line " + line + ": " + problem);
    }

    private static List<String> all(List<Line> lines, Key key) {
        return lines.stream().filter(line -> line.key() == key).map(Line::value).toList();
    }

    private static <T> Optional<T> one(List<Line> lines, Key key, Function<String, T> reading) {
        List<Line> found = lines.stream().filter(line -> line.key() == key).toList();
        if (found.size() > 1) {
            throw wrong(
                    found.get(1).number(),
                    "Line " + found.get(0).number() + " has already set " + key + ". Keep one of them.");
        }
        try {
            return found.stream().findFirst().map(Line::value).map(reading);
        } catch (InputException e) {
            throw wrong(found.get(0).number(), e.getMessage());
        }
    }

    /** Of those that tests can be run in. */
    public static Strategy strategyNamed(String name) {
        return Strategy.named(name)
                .filter(Strategy.runnable()::contains)
                .orElseThrow(() -> new InputException("There is no strategy '" + name
                        + "' to run tests in. Choose from: " + Joiner.on(", ").join(Strategy.runnable()) + "."));
    }

    private static int tupleSize(String text) {
        if (!text.matches("[23]")) {
            throw new InputException(
                    "'" + text + "' is no size of a tuple. Give 2 for pairs of events, or 3 for triples.");
        }
        return Integer.parseInt(text);
    }

    private static int nodes(String text) {
        if (!text.matches("[1-9]\\d{0,3}") || Integer.parseInt(text) > MOST_GRAPH_NODES) {
            throw new InputException(
                    "'" + text + "' is no number of nodes. Give one from 1 to " + MOST_GRAPH_NODES + ".");
        }
        return Integer.parseInt(text);
    }

    /** Adds lines to the file, and leaves the rest as it is. */
    public static void keep(Path root, List<String> testIds) throws IOException {
        String before = text(root);
        String end = before.contains("\r\n") ? "\r\n" : "\n";
        Set<String> kept = of(root).kept();
        String added = testIds.stream()
                .filter(id -> !kept.contains(id))
                .map(id -> Key.KEEP + " = " + (valueIn(id).equals(id) ? id : '"' + id + '"') + end)
                .collect(Collectors.joining());
        Files.writeString(
                root.resolve(FILE),
                (before.isEmpty() || before.endsWith("\n") ? "" : end) + added,
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    public boolean reportsOn(SourceFile file) {
        return reportsOn(file.path());
    }

    public boolean reportsOn(String path) {
        return !matches(excludedCode, path);
    }

    /** The path is relative to the project, with forward slashes. */
    public boolean ignoresChangesTo(String path) {
        return matches(ignoredChanges, path);
    }

    public TestPatterns testPatterns() {
        return new TestPatterns(includes, excludes);
    }

    private static boolean matches(List<String> wildcards, String path) {
        return wildcards.stream().anyMatch(pattern -> FilenameUtils.wildcardMatch(path, pattern.replace('\\', '/')));
    }

    /** Refuses a graph that is over the limit. */
    public void checkGraphSize(int nodes) {
        if (nodes > graphNodes) {
            throw new InputException("This graph has " + nodes + " nodes, and the limit is " + graphNodes
                    + ". Open fewer callees, or raise graph-nodes in " + FILE + ".");
        }
    }
}
