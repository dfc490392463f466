package dev.barbell.core.jvm;

import dev.barbell.core.host.Host;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.NoTestsException;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.Settings;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.store.Store;
import dev.barbell.protocol.AgentSettings;
import dev.barbell.source.InstrumentedProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What all test JVMs of one run share.
 *
 * @param probed absent when the tests run on the project's own classes
 * @param spares absent unless the run is one of a series
 * @param log receives the tests' output, unless that is shown
 */
public record RunContext(
        Store store,
        Settings settings,
        Project project,
        @Nullable InstrumentedProgram probed,
        List<AgentSettings.ProjectClass> classes,
        RunnerJars jars,
        @Nullable SpareJvms spares,
        Path scratch,
        @Nullable Path log,
        Duration timeLimit,
        Host host,
        TestListener listener) {

    public Path root() {
        return store.root();
    }

    public RunContext with(InstrumentedProgram instrumented) throws IOException {
        return new RunContext(
                store,
                settings,
                project,
                instrumented,
                ProjectClasses.of(project, instrumented),
                jars,
                spares,
                scratch,
                log,
                timeLimit,
                host,
                listener);
    }

    /** For a JVM whose output the user watches. */
    public RunContext shown() {
        return new RunContext(
                store, settings, project, probed, classes, jars, spares, scratch, null, timeLimit, host, listener);
    }

    /** For tests whose results are not the run's. */
    public RunContext unheard() {
        return heardBy(new TestListener() {});
    }

    public RunContext heardBy(TestListener other) {
        return new RunContext(
                store, settings, project, probed, classes, jars, spares, scratch, log, timeLimit, host, other);
    }

    Process start(ProcessBuilder jvm) throws IOException {
        return log == null ? host.startProgram(jvm) : host.start(jvm, log);
    }

    /** As the end of a sentence. */
    public String whereOutputIs() {
        return log == null ? "shown with it" : host.whereOutputIs(log);
    }

    /** That of the build, or else the project's. */
    public Path topFolder() {
        Build build = project.build();
        return build == null ? root() : build.folder();
    }

    /** Takes the project's own path out of text that tests make, as stored data holds no absolute path. */
    public UnaryOperator<String> portable() {
        Path root = root();
        Map<String, String> relative = new LinkedHashMap<>();
        for (Path folder : List.of(root, topFolder())) {
            String path = folder.equals(root) ? "." : root.relativize(folder).toString();
            relative.put(folder.toString(), path);
            relative.put(folder.toUri().getRawPath().replaceFirst("/$", ""), path);
        }
        Pattern absolute = Pattern.compile(
                relative.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|", "(?:", ")(?![\\w-])")));
        return text -> absolute.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(relative.getOrDefault(found.group(), ".")));
    }

    /** A run that finds no test is an error, and never an empty result. */
    public InputException noTests() {
        List<String> folders = project.modules().stream()
                .flatMap(module -> module.testFolders().stream())
                .map(folder -> SourceFiles.relative(root(), folder))
                .toList();
        return new NoTestsException(
                folders.isEmpty() || folders.size() > 2 ? "the project" : String.join(" or ", folders));
    }
}
