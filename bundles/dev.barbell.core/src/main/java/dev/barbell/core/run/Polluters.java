package dev.barbell.core.run;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Multimap;
import dev.barbell.core.change.FileNames;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.protocol.StateNames;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the tests that the build runs ahead of a test, and that leave something changed which that test uses. A new or
 * changed test may pass alone and fail after them.
 */
final class Polluters {
    /** Too much of the JDK reads these for any test to be ruled out. */
    private static final Set<String> USED_BY_ALL = Set.of(StateNames.LOCALE, StateNames.TIME_ZONE);

    static final String FILE = "the file ";

    private final RunPlan plan;
    private final FileNames files;

    /** By the words for what they leave changed. */
    private final Multimap<String, KnownTest> byState = ArrayListMultimap.create();

    private final NavigableSet<String> states;

    /** Many tests have one dependency, so its inputs are gone through once. */
    private final IdentityHashMap<InputDependency, Set<String>> statesUsedBy = new IdentityHashMap<>();

    Polluters(RunPlan plan, Path root) {
        this.plan = plan;
        files = new FileNames(root);
        Function<KnownTest, Stream<String>> statesLeft = statesLeft();
        for (KnownTest test : plan.recording().tests()) {
            statesLeft.apply(test).forEach(state -> byState.put(state, test));
        }
        states = new TreeSet<>(byState.keySet());
    }

    /** The keys of those that leave anything changed, each with the reason to run it. */
    static Map<TestKey, String> among(List<KnownTest> tests) {
        Function<KnownTest, Stream<String>> statesLeft = statesLeft();
        Map<TestKey, String> reasons = new HashMap<>();
        tests.forEach(test -> statesLeft
                .apply(test)
                .min(Comparator.naturalOrder())
                .ifPresent(state -> reasons.put(test.key(), "it leaves " + state + " changed for later tests")));
        return reasons;
    }

    private static Function<KnownTest, Stream<String>> statesLeft() {
        IdentityHashMap<InputDependency, List<String>> stores = new IdentityHashMap<>();
        return test -> Stream.concat(
                        test.leftChanged().stream().map(TestInput::name),
                        test.dependencies().stream()
                                .flatMap(each -> stores.computeIfAbsent(each, Polluters::storesWrittenBy).stream()))
                .distinct();
    }

    private static List<String> storesWrittenBy(InputDependency dependency) {
        return dependency.inputs().stream()
                .filter(input ->
                        input.kind() == TestInput.Kind.WRITTEN || input.kind() == TestInput.Kind.DATABASE_WRITTEN)
                .map(input -> input.kind() == TestInput.Kind.WRITTEN ? FILE + input.name() : input.name())
                .toList();
    }

    /**
     * The keys of those of a test, each with the reason to run it. A new test may come after any other, and a file
     * outlasts its suite.
     */
    Map<TestKey, String> of(ObservedTest run) {
        TestMethod test = run.result().test();
        int position = plan.known(plan.keyOf(test))
                .map(known -> known.test().position())
                .orElse(Integer.MAX_VALUE);
        Set<String> used = new TreeSet<>(USED_BY_ALL);
        run.dependencies().forEach(each -> used.addAll(statesUsedBy.computeIfAbsent(each, this::statesUsedBy)));
        Map<TestKey, String> reasons = new HashMap<>();
        for (String state : used) {
            String reason = "it leaves " + state + " changed for " + ShortNames.withoutPackages(test.name());
            byState.get(state).stream()
                    .filter(other -> other.test().suite().equals(test.suite())
                            ? other.test().position() < position
                            : state.startsWith(FILE))
                    .forEach(other -> reasons.putIfAbsent(other.key(), reason));
        }
        return reasons;
    }

    private Set<String> statesUsedBy(InputDependency dependency) {
        return dependency.inputs().stream().flatMap(this::statesUsedBy).collect(Collectors.toSet());
    }

    private Stream<String> statesUsedBy(TestInput seen) {
        String name = seen.name();
        return switch (seen.kind()) {
            case STATE_USED -> startingWith(name);
            case PROPERTY ->
                name.endsWith(TestInput.ANY)
                        ? startingWith(StateNames.PROPERTY + name.substring(0, name.length() - TestInput.ANY.length()))
                        : Stream.of(StateNames.PROPERTY + name).filter(states::contains);
            case FILE, PRESENCE, READ_BACK, FOLDER ->
                startingWith(FILE).findAny().stream().flatMap(any -> filesUsedBy(seen));
            default -> Stream.empty();
        };
    }

    private Stream<String> filesUsedBy(TestInput seen) {
        String file;
        try {
            file = FILE + files.nameOf(Path.of(seen.name()).normalize());
        } catch (InvalidPathException noFileOfThisSystem) {
            return Stream.empty();
        }
        return seen.kind() == TestInput.Kind.FOLDER
                ? startingWith(file.equals(FILE) ? FILE : file + "/")
                : Stream.of(file).filter(states::contains);
    }

    private Stream<String> startingWith(String prefix) {
        return states.subSet(prefix, prefix + Character.MAX_VALUE).stream();
    }
}
