package dev.barbell.core.jvm;

import com.google.common.base.Splitter;
import com.google.common.collect.MapDifference;
import com.google.common.collect.Maps;
import dev.barbell.core.project.TestExecution;
import dev.barbell.core.project.TestJvm;
import dev.barbell.protocol.Framework;
import dev.barbell.protocol.LaunchTrait;
import dev.barbell.protocol.NodeKind;
import dev.barbell.protocol.Report;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts together a {@link ObservedLaunch} from what the JVMs of one suite report. */
final class LaunchObserver {
    private static final String MODULE_PATH = "--module-path=";
    private static final String PATCH = "--patch-module=";

    private final Set<Framework> frameworks = EnumSet.noneOf(Framework.class);
    private final Set<LaunchTrait> traits = EnumSet.noneOf(LaunchTrait.class);
    private final Map<String, List<String>> rootsByTest = new LinkedHashMap<>();
    private final Map<String, String> junitParameters = new TreeMap<>();
    private final Set<String> begun = new HashSet<>();
    private Report.@Nullable Launched first;
    private boolean broken;

    void accept(JvmEvent event) {
        if (event instanceof JvmEvent.AboutLaunch about) {
            accept(about.report());
        } else if (event instanceof JvmEvent.Found found) {
            found.tests().forEach(this::add);
        } else if (event instanceof JvmEvent.Started started && started.kind() != NodeKind.ENGINE) {
            begun.addAll(started.tests());
        } else if (event instanceof JvmEvent.Registered registered) {
            // Those that their class makes as it runs are behind its stand-in.
            registered.tests().stream().filter(test -> test.nodes() > 0).forEach(this::add);
        }
        broken |= event instanceof JvmEvent.Broken;
    }

    private void accept(Report report) {
        if (report instanceof Report.Launched launched) {
            frameworks.add(launched.framework);
            first = first == null ? launched : first;
        } else if (report instanceof Report.Configured configured) {
            junitParameters.putAll(configured.parameters);
        } else if (report instanceof Report.Observed observed) {
            traits.add(observed.trait);
        }
    }

    /** Surefire first discovers each class in any order, so the last discovery before a test starts gives its place. */
    private void add(RunnableTest test) {
        List<String> known =
                begun.contains(test.name()) ? rootsByTest.get(test.name()) : rootsByTest.remove(test.name());
        rootsByTest.put(
                test.name(),
                Stream.concat(Stream.ofNullable(known).flatMap(List::stream), test.roots().stream())
                        .distinct()
                        .toList());
    }

    boolean has(LaunchTrait trait) {
        return traits.contains(trait);
    }

    void note(LaunchTrait trait) {
        traits.add(trait);
    }

    /** For a test that the build has discovered, and then left out by means that the agent does not see. */
    void drop(String test) {
        if (rootsByTest.remove(test) != null) {
            traits.add(LaunchTrait.FILTERED);
        }
    }

    /** Whether the agent has followed all that ran, if a JVM was started. */
    boolean hasFollowed() {
        return first != null && !broken;
    }

    Optional<TestJvm> jvm() {
        return Optional.ofNullable(first).map(launched -> jvmOf(launched, System.getenv()));
    }

    ObservedLaunch toLaunch(TestExecution execution, boolean complete) {
        return new ObservedLaunch(execution, jvm().orElse(null), frameworks, traits, rootsByTest, complete);
    }

    /** The environment is kept as what the build has made of Barbell's {@code own}, so that a replay has its day's. */
    private TestJvm jvmOf(Report.Launched launched, Map<String, String> own) {
        List<String> arguments = new ArrayList<>();
        List<Path> modulePath = new ArrayList<>();
        Map<String, List<Path>> patches = new LinkedHashMap<>();
        List<String> forModules = new ArrayList<>();
        boolean modular = launched.arguments.stream().anyMatch(argument -> argument.startsWith(MODULE_PATH));
        for (String argument : launched.arguments) {
            if (argument.startsWith(MODULE_PATH)) {
                modulePath.addAll(paths(launched, argument.substring(MODULE_PATH.length())));
            } else if (modular && argument.startsWith(PATCH)) {
                String[] moduleAndPath = argument.substring(PATCH.length()).split("=", 2);
                patches.put(moduleAndPath[0], paths(launched, moduleAndPath[1]));
            } else if (modular && argument.matches("--add-(modules=|reads=|(opens|exports)=(?!java\\.|jdk\\.)).*")) {
                forModules.add(argument);
            } else if (!argument.startsWith("-Djdk.module.main")) {
                arguments.add(argument);
            }
        }
        MapDifference<String, String> difference = Maps.difference(own, launched.environment);
        return new TestJvm(
                Path.of(launched.javaHome),
                arguments,
                launched.classPath.stream().map(Path::of).toList(),
                new TestJvm.Modules(modulePath, patches, forModules),
                Path.of(launched.workingFolder),
                new TreeMap<>(launched.properties),
                new TreeMap<>(Maps.filterKeys(
                        launched.environment,
                        name -> !difference.entriesInCommon().containsKey(name))),
                List.copyOf(difference.entriesOnlyOnLeft().keySet()),
                junitParameters);
    }

    private static List<Path> paths(Report.Launched launched, String path) {
        return Splitter.on(File.pathSeparator)
                .omitEmptyStrings()
                .splitToStream(path)
                .map(Path.of(launched.workingFolder)::resolve)
                .toList();
    }
}
