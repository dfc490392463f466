package dev.barbell.core.change;

import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.TestInput;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Tells whether one test uses a file that another writes. That is how tests in different JVMs reach each other. */
public record SharedFiles(FileNames files) {
    private static final Set<TestInput.Kind> USES = Set.of(
            TestInput.Kind.FILE,
            TestInput.Kind.PRESENCE,
            TestInput.Kind.READ_BACK,
            TestInput.Kind.DELETED,
            TestInput.Kind.FOLDER);

    /** From the dependencies of the user, a test for those of a writer. Both may be observed or stored. */
    public Predicate<List<InputDependency>> writersFor(List<InputDependency> user) {
        Set<String> used = namesIn(user, USES).collect(Collectors.toSet());
        return writer -> !used.isEmpty()
                && namesIn(writer, Set.of(TestInput.Kind.WRITTEN))
                        .anyMatch(name ->
                                used.contains(name) || used.contains(FilenameUtils.getPathNoEndSeparator(name)));
    }

    private Stream<String> namesIn(List<InputDependency> dependencies, Set<TestInput.Kind> kinds) {
        return dependencies.stream()
                .flatMap(dependency -> dependency.inputs().stream())
                .filter(input -> kinds.contains(input.kind()))
                .flatMap(input -> nameOf(input.name()));
    }

    private Stream<String> nameOf(String seen) {
        try {
            Path file = Path.of(seen);
            return Stream.of(file.isAbsolute() ? files.nameOf(file.normalize()) : seen);
        } catch (InvalidPathException noFileOfThisSystem) {
            return Stream.empty();
        }
    }
}
