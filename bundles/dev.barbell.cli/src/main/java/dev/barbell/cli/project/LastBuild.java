package dev.barbell.cli.project;

import dev.barbell.core.io.UserCache;
import dev.barbell.core.project.BuildInputs;
import dev.barbell.maven.extension.BuildDescription;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What Maven last compiled, and from what. It has paths and compiler options, so it is in the user's cache.
 *
 * @param output a stamp of the class folders as Maven left them
 */
record LastBuild(BuildDescription description, BuildInputs inputs, String output) {
    private static final String FILE = "build.json";

    static void save(Path root, BuildDescription description, BuildInputs inputs) throws IOException {
        new UserCache(root).write(FILE, new LastBuild(description, inputs, stampOfOutput(description)));
    }

    static void forget(Path root) {
        new UserCache(root).delete(FILE);
    }

    /** Nothing unless its classes are still as Maven left them. */
    static Optional<LastBuild> read(Path root) throws IOException {
        LastBuild last = new UserCache(root).read(FILE, LastBuild.class).orElse(null);
        return last != null && last.output().equals(stampOfOutput(last.description()))
                ? Optional.of(last)
                : Optional.empty();
    }

    private static String stampOfOutput(BuildDescription description) throws IOException {
        return InputScanner.stampOf(description.modules.stream()
                .flatMap(module -> Stream.concat(module.classes.stream(), module.testClasses.stream()))
                .map(Path::of));
    }
}
