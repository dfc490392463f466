package dev.barbell.model.mutation;

import dev.barbell.model.recording.SuiteId;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The results on one source file.
 *
 * @param inputs the {@link MutationTargets#inputsOf digest} of what they depend on
 * @param complete false if the run was stopped before it had tried all the file's classes
 */
public record MutatedFile(String path, String inputs, boolean complete, List<MutatedClass> classes) {
    /** {@code suite} is the module whose tests tried it. */
    public record MutatedClass(SuiteId suite, String className, List<Mutant> mutants) {
        public MutatedClass {
            Objects.requireNonNull(suite, "suite");
            Objects.requireNonNull(className, "className");
            mutants = List.copyOf(mutants);
        }
    }

    public MutatedFile {
        Objects.requireNonNull(path, "path");
        Objects.requireNonNull(inputs, "inputs");
        classes = List.copyOf(classes);
    }

    public MutatedFile with(MutatedClass further) {
        return new MutatedFile(
                path,
                inputs,
                complete,
                Stream.concat(classes.stream(), Stream.of(further)).toList());
    }

    public MutatedFile completed() {
        return new MutatedFile(path, inputs, true, classes);
    }
}
