package dev.barbell.core.jvm;

import com.google.common.collect.Sets;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.ExecutionCounts;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.TestCoverage.Invocation;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.WarmUp;
import dev.barbell.protocol.NodeKind;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that has been heard of one test, over its invocations, the containers around it and any reruns. */
final class ResultAccumulator {

    /** One thing that has ended: an invocation, a skip, or a container that failed around the test. */
    record Part(
            int round,
            Ending ending,
            ExecutionCounts executions,
            @Nullable Invocation invocation) {
        boolean failed() {
            return ending.outcome() == Outcome.FAILED;
        }
    }

    final Set<RunningNode> containers = new LinkedHashSet<>();
    final Set<TestInput> inputs = new HashSet<>();
    /** The differences that its invocations have made to what outlasts them, by the words for that. */
    final Map<String, Long> alterations = new HashMap<>();

    final Set<IntervalCoverage> discoveries = Collections.newSetFromMap(new IdentityHashMap<>());
    RunnableTest found;

    /** Whether it has been asked for. A suite that cannot be filtered runs others too. */
    boolean expected;

    /** How many more of its nodes must end until its result is whole. */
    int nodesLeft;

    int loadedClasses;
    boolean hasNews;
    boolean published;
    int position = -1;

    private final Map<String, Part> parts = new LinkedHashMap<>();
    private final Set<InputDependency> reliedOn = new LinkedHashSet<>();
    private final Set<String> outermostNodes = new HashSet<>();
    private final Set<String> rootsRunIn = new HashSet<>();
    private List<InputDependency> lastGiven = List.of();
    private @Nullable Ending firstFailure;

    ResultAccumulator(RunnableTest found) {
        this.found = found;
    }

    /** For the start of an outermost class or suite that has the test. */
    void enter(String id) {
        hasNews |= outermostNodes.add(id) && published;
    }

    /** For work that is the test's own. */
    void use(IntervalCoverage executed) {
        inputs.addAll(executed.used().inputs());
        reliedOn.addAll(executed.reliedOn());
    }

    /** For work that may have decided to skip the test. The test covers none of it. */
    void skippedAfter(IntervalCoverage executed) {
        use(executed);
        reliedOn.add(new InputDependency(executed.trace(), List.of()));
    }

    /** Whether its last result was without one of the inputs of this work. */
    boolean lacks(IntervalCoverage executed) {
        return !lastGiven.containsAll(executed.reliedOn())
                || executed.used().inputs().stream()
                        .anyMatch(input -> lastGiven.stream()
                                .noneMatch(given -> given.inputs().contains(input)));
    }

    boolean isEmpty() {
        return parts.isEmpty();
    }

    boolean hasFailedOnlyInInvocations() {
        return hasFailed() && parts.values().stream().allMatch(part -> !part.failed() || part.invocation() != null);
    }

    boolean hasFailed() {
        return parts.values().stream().anyMatch(Part::failed);
    }

    /** A known id in a later round is a rerun. It replaces a failure, and does not count twice. */
    void add(String id, Part part) {
        Part earlier = parts.get(id);
        if (earlier == null || (earlier.round() < part.round() && earlier.failed())) {
            parts.put(id, part);
        } else if (earlier.round() == part.round() || part.failed()) {
            parts.put(id + "#" + parts.size(), part);
        }
        if (firstFailure == null && part.failed()) {
            firstFailure = part.ending();
        }
        hasNews = true;
    }

    /** For a container that has passed, as it may have failed in an earlier round. */
    void clear(String id, int round) {
        Part earlier = parts.get(id);
        if (earlier != null && earlier.failed() && earlier.round() < round) {
            parts.remove(id);
            hasNews = true;
        }
    }

    ObservedTest toRun() {
        List<Invocation> invocations = parts.values().stream()
                .map(Part::invocation)
                .filter(Objects::nonNull)
                .toList();
        // A factory that makes no tests has passed.
        Outcome outcome = parts.values().stream()
                .map(part -> part.ending().outcome())
                .reduce(Outcome::and)
                .orElse(Outcome.PASSED);

        List<IntervalCoverage> shared = Stream.concat(
                        discoveries.stream(), containers.stream().flatMap(RunningNode::sharedWork))
                .toList();
        inputs.add(TestInput.of(TestInput.Kind.ENTERED, ShortNames.topLevel(found.className())));
        lastGiven = Stream.of(
                        Stream.of(InputDependency.on(Sets.union(inputs, Sets.union(altered(), roots())))),
                        reliedOn.stream(),
                        shared.stream().flatMap(IntervalCoverage::dependencies))
                .flatMap(each -> each)
                .filter(each -> !each.isEmpty())
                .distinct()
                .toList();
        TestMethod test = found.test();
        return new ObservedTest(
                found,
                new TestResult(
                        new TestMethod(
                                test.suite(),
                                test.name(),
                                test.declaringClass(),
                                test.methodName(),
                                test.group(),
                                position),
                        firstFailure == null ? outcome : outcome.and(Outcome.FLAKY),
                        invocations.stream().mapToLong(Invocation::nanos).sum(),
                        firstFailure == null ? null : firstFailure.stackTrace(),
                        containers.stream().mapToLong(RunningNode::setUpNanos).sum()),
                parts.values().stream().map(Part::executions).reduce(ExecutionCounts.NONE, ExecutionCounts::plus),
                invocations,
                shared.stream()
                        .map(IntervalCoverage::trace)
                        .filter(trace -> !trace.isEmpty())
                        .toList(),
                lastGiven,
                new WarmUp(
                        loadedClasses,
                        containers.stream()
                                .filter(node -> !node.is(NodeKind.ENGINE))
                                .mapToInt(node -> node.loadedClasses)
                                .sum()));
    }

    /** A framework tells of several roots at once, or of each as it comes to it. */
    private Set<TestInput> roots() {
        if (found.roots().size() == 1 || outermostNodes.size() >= found.roots().size()) {
            rootsRunIn.addAll(found.topLevelRoots());
        }
        Set<String> all = Sets.union(rootsRunIn, found.topLevelRoots());
        Set<TestInput> roots = new HashSet<>();
        if (!all.equals(Set.of(ShortNames.topLevel(found.test().className())))) {
            for (String root : all) {
                roots.add(new TestInput(TestInput.Kind.ROOT, root, rootsRunIn.contains(root) ? "" : TestInput.UNKNOWN));
                roots.add(TestInput.of(TestInput.Kind.ENTERED, root));
            }
        }
        return roots;
    }

    private Set<TestInput> altered() {
        return alterations.entrySet().stream()
                .filter(entry -> entry.getValue() != 0)
                .map(entry -> new TestInput(
                        TestInput.Kind.ALTERED,
                        entry.getKey(),
                        InputReader.digestOf(entry.getValue().toString())))
                .collect(Collectors.toSet());
    }
}
