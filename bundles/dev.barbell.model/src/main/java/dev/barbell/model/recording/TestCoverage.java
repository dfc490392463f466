package dev.barbell.model.recording;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The code that one run of a test exercised.
 *
 * @param codeVersion the version of the program that it ran on, whose numbers the traces use
 * @param snapshot the id of all the files that it ran on; absent for a program that was run by hand
 * @param whole false if a failure may have cut it short
 * @param shared the work that served it: class set-up and tear-down, argument sources, test factories
 * @param usedClasses the project's classes that the test's own code makes the JVM initialize
 * @param dependencies its own inputs, and then the shared work that it relies on. Format 4 has only entered classes
 * @param shape the same for tests whose code differs only in names; absent if it is not known
 */
public record TestCoverage(
        String codeVersion,
        @Nullable String snapshot,
        boolean whole,
        List<Invocation> invocations,
        List<Trace> shared,
        List<String> usedClasses,
        List<InputDependency> dependencies,
        @Nullable String shape) {
    public TestCoverage {
        Objects.requireNonNull(codeVersion, "codeVersion");
        invocations = List.copyOf(invocations);
        shared = List.copyOf(shared);
        usedClasses = List.copyOf(usedClasses);
        dependencies = List.copyOf(dependencies);
    }

    /** One execution of the test method. Its name is JUnit's display name, which may differ on each run. */
    public record Invocation(String name, Outcome outcome, long nanos, Trace trace) {
        public Invocation {
            Objects.requireNonNull(name, "name");
            Objects.requireNonNull(outcome, "outcome");
            Objects.requireNonNull(trace, "trace");
        }
    }

    public Stream<Trace> traces() {
        return Stream.concat(invocations.stream().map(Invocation::trace), shared.stream());
    }

    /** The code that ran for earlier tests and serves this one too. It is no part of what the test covers. */
    public Stream<Trace> reliedOn() {
        return dependencies.stream().map(InputDependency::code).filter(code -> !code.isEmpty());
    }

    /** An input may come more than once. */
    public Stream<TestInput> inputs() {
        return dependencies.stream().flatMap(dependency -> dependency.inputs().stream());
    }

    public boolean has(TestInput input) {
        return dependencies.stream().anyMatch(dependency -> dependency.inputs().contains(input));
    }

    /** The top-level classes without probed copies that it entered, such as helpers. */
    public List<String> enteredClasses() {
        return inputs().filter(input -> input.kind() == TestInput.Kind.ENTERED)
                .map(TestInput::name)
                .distinct()
                .toList();
    }

    /** What it left changed of the JVM's global state. */
    public Set<TestInput> leftChanged() {
        return InputDependency.leftChangedBy(dependencies);
    }

    /** The same on a later snapshot, with each trace in the numbers of that version. */
    public TestCoverage movedTo(String laterVersion, @Nullable String laterSnapshot, UnaryOperator<Trace> move) {
        return new TestCoverage(
                laterVersion,
                laterSnapshot,
                whole,
                invocations.stream()
                        .map(each ->
                                new Invocation(each.name(), each.outcome(), each.nanos(), move.apply(each.trace())))
                        .toList(),
                shared.stream().map(move).toList(),
                usedClasses,
                dependencies.stream()
                        .map(dependency -> dependency.movedBy(move))
                        .toList(),
                shape);
    }
}
