package dev.barbell.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Takes a step on each chosen subject or project that has no result of it, and returns all the results that there are.
 *
 * @param chosen the names of subjects; none for all
 */
record SubjectSteps(Results results, List<Subject> subjects, List<String> chosen, List<Path> projects, Path barbell) {
    /** Ends the name of the copy that several parts share. */
    static final String EDITED = "-edited";

    interface Step<S, T> {
        T take(S subject, Path folder) throws IOException, InterruptedException;
    }

    boolean isChosen(Subject subject) {
        return chosen.isEmpty() || chosen.contains(subject.name());
    }

    SubjectSteps only(Predicate<Subject> wanted) {
        return new SubjectSteps(results, subjects.stream().filter(wanted).toList(), chosen, projects, barbell);
    }

    /** The step gets a folder that it may lay the subject out in. */
    <T> List<T> onSubjects(String suffix, Class<T> type, Step<Subject, T> step)
            throws IOException, InterruptedException {
        List<T> all = new ArrayList<>();
        for (Subject subject : subjects) {
            results.of(
                            subject.name() + suffix,
                            isChosen(subject),
                            type,
                            () -> step.take(subject, results.home().resolve(subject.name())))
                    .ifPresent(all::add);
        }
        return all;
    }

    /** The step gets the shared copy, in which no test has failed. */
    <T> List<T> onRecorded(String suffix, Class<T> type, Step<Subject, T> step)
            throws IOException, InterruptedException {
        return onSubjects(suffix, type, (subject, home) -> step.take(subject, recorded(subject, EDITED)));
    }

    /** The step gets a project's name and its clone. */
    <T> List<T> onProjects(String suffix, Class<T> type, Step<String, T> step)
            throws IOException, InterruptedException {
        List<T> all = new ArrayList<>();
        for (Path project : projects) {
            Path clone = project.toRealPath();
            String name = String.valueOf(clone.getFileName());
            results.of(name + suffix, true, type, () -> step.take(name, clone)).ifPresent(all::add);
        }
        return all;
    }

    Path copyOf(Subject subject, String suffix) throws IOException, InterruptedException {
        Path copy = results.home().resolve(subject.name() + suffix);
        new SubjectLayout(subject, copy).create();
        return copy;
    }

    Path recorded(Subject subject, String suffix) throws IOException, InterruptedException {
        Path copy = copyOf(subject, suffix);
        if (!Files.exists(copy.resolve(".barbell/recording.gz"))) {
            TimedRun.of(copy, "record", List.of(barbell.toString(), "record")).succeeded();
        }
        return copy;
    }
}
