package dev.barbell.core.project;

import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Which tests to run, where no build says so.
 *
 * @param includes Surefire's patterns, and its defaults if empty, as are the excludes
 */
public record TestFilter(List<String> includes, List<String> excludes, Choice tags) {
    public static final List<String> DEFAULT_INCLUDES =
            List.of("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java");
    public static final List<String> DEFAULT_EXCLUDES = List.of("**/*$*");

    /** With nothing included, all that is not excluded is. */
    public record Choice(List<String> included, List<String> excluded) {
        public static final Choice ALL = new Choice(List.of(), List.of());
    }

    public TestFilter {
        includes = includes.isEmpty() ? DEFAULT_INCLUDES : List.copyOf(includes);
        excludes = excludes.isEmpty() ? DEFAULT_EXCLUDES : List.copyOf(excludes);
    }

    public TestPatterns patterns() {
        return new TestPatterns(includes, excludes);
    }

    /** The binary names of the matching classes, sorted. */
    public List<String> classesIn(List<Path> folders) throws IOException {
        TestPatterns patterns = patterns();
        return ClassFiles.in(folders).names().stream()
                .filter(name -> !name.endsWith("-info") && patterns.matchClass(name))
                .toList();
    }
}
