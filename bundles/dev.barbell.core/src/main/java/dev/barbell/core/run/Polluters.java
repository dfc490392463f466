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
    private static final Set<LeftState> USED_BY_ALL =
            Set.of(LeftState.ofSuite(StateNames.LOCALE), LeftState.ofSuite(StateNames.TIME_ZONE));

    private final RunPlan plan;
    private final FileNames files;
    private final Multimap<LeftState, KnownTest> byState = ArrayListMultimap.create();
    private final NavigableSet<LeftState> states;

    /** Many tests have one dependency, so its inputs are gone through once. */
    private final IdentityHashMap<InputDependency, Set<LeftState>> statesUsedBy = new IdentityHashMap<>();

    Polluters(RunPlan plan, Path root) {
        this.plan = plan;
        files = new FileNames(root);
        Function<KnownTest, Stream<LeftState>> statesLeft = statesLeft();
        for (KnownTest test : plan.recording().tests()) {
            statesLeft.apply(test).forEach(state -> byState.put(state, test));
        }
        states = new TreeSet<>(byState.keySet());
    }

    /** The keys of those that leave anything changed, each with the reason to run it. */
    static Map<TestKey, String> among(List<KnownTest> tests) {
        Function<KnownTest, Stream<LeftState>> statesLeft = statesLeft();
        Map<TestKey, String> reasons = new HashMap<>();
        tests.forEach(test -> statesLeft
                .apply(test)
                .min(Comparator.naturalOrder())
                .ifPresent(
                        state -> reasons.put(test.key(), "it leaves " + state.inWords() + " changed for later tests")));
        return reasons;
    }

    private static Function<KnownTest, Stream<LeftState>> statesLeft() {
        IdentityHashMap<InputDependency, List<LeftState>> stores = new IdentityHashMap<>();
        return test -> Stream.concat(
                        test.leftChanged().stream().map(left -> LeftState.ofSuite(left.name())),
                        test.dependencies().stream()
                                .flatMap(each -> stores.computeIfAbsent(each, Polluters::storesWrittenBy).stream()))
                .distinct();
    }

    private static List<LeftState> storesWrittenBy(InputDependency dependency) {
        return dependency.inputs().stream()
                .filter(input ->
                        input.kind() == TestInput.Kind.WRITTEN || input.kind() == TestInput.Kind.DATABASE_WRITTEN)
                .map(input -> input.kind() == TestInput.Kind.WRITTEN
                        ? LeftState.file(input.name())
                        : LeftState.ofSuite(input.name()))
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
        Set<LeftState> used = new TreeSet<>(USED_BY_ALL);
        run.dependencies().forEach(each -> used.addAll(statesUsedBy.computeIfAbsent(each, this::statesUsedBy)));
        Map<TestKey, String> reasons = new HashMap<>();
        for (LeftState state : used) {
            String reason = "it leaves " + state.inWords() + " changed for " + ShortNames.withoutPackages(test.name());
            byState.get(state).stream()
                    .filter(other -> other.test().suite().equals(test.suite())
                            ? other.test().position() < position
                            : state.kind() == LeftState.Kind.FILE)
                    .forEach(other -> reasons.putIfAbsent(other.key(), reason));
        }
        return reasons;
    }

    private Set<LeftState> statesUsedBy(InputDependency dependency) {
        return dependency.inputs().stream().flatMap(this::statesUsedBy).collect(Collectors.toSet());
    }

    private Stream<LeftState> statesUsedBy(TestInput seen) {
        String name = seen.name();
        return switch (seen.kind()) {
            case STATE_USED -> startingWith(LeftState.ofSuite(name));
            case PROPERTY ->
                name.endsWith(TestInput.ANY)
                        ? startingWith(LeftState.ofSuite(
                                StateNames.PROPERTY + name.substring(0, name.length() - TestInput.ANY.length())))
                        : Stream.of(LeftState.ofSuite(StateNames.PROPERTY + name))
                                .filter(states::contains);
            case FILE, PRESENCE, READ_BACK, FOLDER ->
                startingWith(LeftState.file("")).findAny().stream().flatMap(any -> filesUsedBy(seen));
            default -> Stream.empty();
        };
    }

    private Stream<LeftState> filesUsedBy(TestInput seen) {
        String file;
        try {
            file = files.nameOf(Path.of(seen.name()).normalize());
        } catch (InvalidPathException noFileOfThisSystem) {
            return Stream.empty();
        }
        return seen.kind() == TestInput.Kind.FOLDER
                ? startingWith(LeftState.file(file.isEmpty() ? "" : file + "/"))
                : Stream.of(LeftState.file(file)).filter(states::contains);
    }

    private Stream<LeftState> startingWith(LeftState prefix) {
        return prefix.prefixOf(states).stream();
    }
}
