package dev.barbell.core.project;

import dev.barbell.core.host.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.maven.surefire.api.testset.TestListResolver;

/**
 * Which tests to run. The patterns are Surefire's, and are matched by Surefire's own code.
 *
 * @param includes Surefire's defaults if empty, as are the excludes
 * @param sorted whether classes go by name, and not in the order of the file system
 * @param further patterns that a test must pass as well
 */
public record TestSelection(
        List<String> includes, List<String> excludes, Choice tags, Choice engines, boolean sorted, Choice further) {
    public static final List<String> DEFAULT_INCLUDES =
            List.of("**/Test*.java", "**/*Test.java", "**/*Tests.java", "**/*TestCase.java");
    public static final List<String> DEFAULT_EXCLUDES = List.of("**/*$*");

    /** With nothing included, all that is not excluded is. */
    public record Choice(List<String> included, List<String> excluded) {
        public static final Choice ALL = new Choice(List.of(), List.of());
    }

    public TestSelection {
        includes = includes.isEmpty() ? DEFAULT_INCLUDES : List.copyOf(includes);
        excludes = excludes.isEmpty() ? DEFAULT_EXCLUDES : List.copyOf(excludes);
    }

    public TestSelection(List<String> includes, List<String> excludes, Choice tags, Choice engines, boolean sorted) {
        this(includes, excludes, tags, engines, sorted, Choice.ALL);
    }

    TestSelection narrowed(List<String> included, List<String> excluded) {
        return new TestSelection(includes, excludes, tags, engines, sorted, new Choice(included, excluded));
    }

    /** The binary names of the matching classes. */
    public List<String> classesIn(List<Path> folders) throws IOException {
        List<TestListResolver> patterns = resolvers();
        List<String> names = new ArrayList<>();
        for (Path folder : folders.stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.walk(folder)) {
                files.map(file -> folder.relativize(file).toString().replace(File.separatorChar, '/'))
                        .filter(file -> file.endsWith(".class") && !file.endsWith("-info.class"))
                        .filter(file -> patterns.stream().allMatch(each -> each.shouldRun(file, null)))
                        .forEach(file ->
                                names.add(file.replaceFirst("\\.class$", "").replace('/', '.')));
            }
        }
        return sorted ? names.stream().sorted().toList() : names;
    }

    /** Takes a class's binary name and a method's name. */
    public BiPredicate<String, String> methodFilter() {
        List<TestListResolver> patterns =
                resolvers().stream().filter(TestListResolver::hasMethodPatterns).toList();
        return (className, method) ->
                patterns.stream().allMatch(each -> each.shouldRun(TestListResolver.toClassFileName(className), method));
    }

    private List<TestListResolver> resolvers() {
        try {
            return List.of(
                    new TestListResolver(includes, excludes),
                    new TestListResolver(further.included(), further.excluded()));
        } catch (IllegalArgumentException e) {
            throw new InputException("A test pattern is wrong: " + e.getMessage() + " Correct it and try again.", e);
        }
    }
}
