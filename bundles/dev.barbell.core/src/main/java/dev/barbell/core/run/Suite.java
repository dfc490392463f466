package dev.barbell.core.run;

import dev.barbell.core.Settings;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.order.Candidate;
import dev.barbell.model.program.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A module's tests, with the classes that its patterns select. */
record Suite(String module, TestSuite tests, List<String> classes) {
    /** Of the modules that have such classes. It is an error if none has. */
    static List<Suite> allOf(Project project, Path root) throws IOException {
        Settings settings = Settings.of(root);
        List<Suite> suites = new ArrayList<>();
        for (ProjectModule module : project.modules()) {
            TestSuite tests =
                    module.tests() == null ? null : module.tests().narrowed(settings.includes(), settings.excludes());
            List<String> classes = tests == null ? List.of() : tests.selection().classesIn(tests.classes());
            if (tests != null && !classes.isEmpty()) {
                suites.add(new Suite(module.name(), tests, classes));
            }
        }
        if (suites.isEmpty()) {
            throw noTests(project, root);
        }
        return suites;
    }

    static InputException noTests(Project project, Path root) {
        List<String> folders = project.modules().stream()
                .flatMap(module -> module.testFolders().stream())
                .map(folder -> SourceFiles.relative(root, folder))
                .toList();
        return InputException.noTests(
                folders.isEmpty() || folders.size() > 2 ? "the project" : String.join(" or ", folders));
    }

    /**
     * With only the classes that pass and those of these tests, so that discovery is quick. A test whose class is not
     * selected itself may be in any class's JUnit suite.
     */
    static List<Suite> narrowed(List<Suite> suites, Predicate<String> kept, List<Candidate> tests) {
        Set<String> selected = suites.stream()
                .flatMap(suite -> suite.classes().stream())
                .map(Names::topLevel)
                .collect(Collectors.toSet());
        Set<String> wanted = tests.stream()
                .map(test -> Names.topLevel(test.test().className()))
                .collect(Collectors.toSet());
        Predicate<String> needed =
                selected.containsAll(wanted) ? kept.or(name -> wanted.contains(Names.topLevel(name))) : name -> true;
        return suites.stream()
                .map(suite -> new Suite(
                        suite.module(),
                        suite.tests(),
                        suite.classes().stream().filter(needed).toList()))
                .filter(suite -> !suite.classes().isEmpty())
                .toList();
    }

    /** The classes for each JVM of a recording. */
    List<List<String>> batches() {
        int count = tests.reuseForks() ? Math.min(tests.forks(), classes.size()) : classes.size();
        List<List<String>> batches = IntStream.range(0, count)
                .<List<String>>mapToObj(batch -> new ArrayList<>())
                .toList();
        for (int i = 0; i < classes.size(); i++) {
            batches.get(i % count).add(classes.get(i));
        }
        return batches;
    }
}
