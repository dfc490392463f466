package dev.barbell.model.recording;

import com.google.common.collect.ImmutableSet;
import dev.barbell.model.program.ShortNames;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Inputs that tests depend on, with the code of any shared work that read them. Many tests may have one. Immutable. */
public final class InputDependency {
    public static final InputDependency NONE = new InputDependency(Trace.EMPTY, Set.of());

    private final Trace code;
    private final Set<TestInput> inputs;
    private final int hash;

    public InputDependency(Trace code, Collection<TestInput> inputs) {
        this.code = code;
        this.inputs = ImmutableSet.copyOf(inputs);
        hash = 31 * code.hashCode() + this.inputs.hashCode();
    }

    public static InputDependency on(Collection<TestInput> inputs) {
        return inputs.isEmpty() ? NONE : new InputDependency(Trace.EMPTY, inputs);
    }

    /** What ran for an earlier test and serves this one too. It says only what ran, not how often or called by what. */
    public Trace code() {
        return code;
    }

    public Set<TestInput> inputs() {
        return inputs;
    }

    public Set<TestInput> leftChanged() {
        return inputs.stream()
                .filter(input -> input.kind() == TestInput.Kind.LEFT_CHANGED || input.kind() == TestInput.Kind.ALTERED)
                .collect(Collectors.toSet());
    }

    /** What a test left changed, given its dependencies: the first of them is its own. */
    public static Set<TestInput> leftChangedBy(List<InputDependency> ofTest) {
        return ofTest.isEmpty() ? Set.of() : ofTest.get(0).leftChanged();
    }

    /** The top-level classes that a test was found in, given its dependencies. Its own class alone is not stored. */
    public static Set<String> rootsOf(TestMethod test, List<InputDependency> ofTest) {
        Set<String> roots = rootInputs(ofTest).map(TestInput::name).collect(Collectors.toSet());
        return roots.isEmpty() ? Set.of(ShortNames.topLevel(test.className())) : roots;
    }

    /** Whether a test has yet to run in one of its {@linkplain #rootsOf roots}. */
    public static boolean hasRootsLeft(List<InputDependency> ofTest) {
        return rootInputs(ofTest).anyMatch(root -> root.digest().equals(TestInput.UNKNOWN));
    }

    private static Stream<TestInput> rootInputs(List<InputDependency> ofTest) {
        return ofTest.stream()
                .limit(1)
                .flatMap(own -> own.inputs.stream())
                .filter(input -> input.kind() == TestInput.Kind.ROOT);
    }

    InputDependency movedBy(UnaryOperator<Trace> move) {
        Trace moved = code.isEmpty() ? code : move.apply(code);
        return moved.equals(code) ? this : new InputDependency(moved, inputs);
    }

    public boolean isEmpty() {
        return code.isEmpty() && inputs.isEmpty();
    }

    @Override
    public boolean equals(Object object) {
        return object == this
                || (object instanceof InputDependency other
                        && hash == other.hash
                        && code.equals(other.code)
                        && inputs.equals(other.inputs));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return inputs + ", " + code;
    }
}
