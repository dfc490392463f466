package dev.barbell.core.jvm;

import com.google.common.base.Strings;
import dev.barbell.core.host.Host;
import dev.barbell.core.io.ScratchFolder;
import dev.barbell.core.project.BuildTool;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestSuite;
import dev.barbell.protocol.MessageStream;
import dev.barbell.source.compiler.JdkTool;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Test JVMs that are started ahead of a run, and wait in the agent before any code of the project or its libraries has
 * run. Each serves once, so a verdict is that of a new JVM.
 */
public final class SpareJvms implements Closeable {
    private static final int MOST = 2;

    /** Those with which the JVM reads no file of the project before it comes to the agent. */
    private static final Pattern HARMLESS_ARGUMENT = Pattern.compile(
            "|-(ea|da|enableassertions|disableassertions)(:.*)?|-esa|-server|-X(m[nsx]|ss|share:)\\w+|-XX:([+-]\\w+|\\w+=[\\d.]+[kKmMgG]?)"
                    + "|--(add-(opens|exports|modules)|enable-native-access|illegal-access)(=.*)?|java\\.[\\w./]+=ALL-UNNAMED|--enable-preview"
                    + "|-D(?!java\\.(system\\.class\\.loader|security\\.manager)).*");

    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** {@code stamp} changes with the files that the JVM may have opened. */
    private record Spare(StartedJvm jvm, List<String> stamp) {}

    private final ScratchFolder scratch = ScratchFolder.create();
    private final RunnerJars jars = RunnerJars.unpack(scratch.folder());
    private final Map<TestJvm, Spare> waiting = new HashMap<>();

    /** The last to be asked for comes first. */
    private final List<TestJvm> expected = new ArrayList<>();

    private BuildTool.Starter starter = ProcessBuilder::start;

    public SpareJvms() throws IOException {}

    /** They last as long as this. */
    public RunnerJars jars() {
        return jars;
    }

    /** Says which suites the next run may have. Their JVMs are started as those of {@code last} were. */
    public synchronized void expect(List<TestSuite> suites, RunContext last) {
        List<TestJvm> jvms = suites.stream()
                .map(TestSuite::jvm)
                .filter(jvm -> mayWait(jvm, last.scratch()))
                .toList();
        expected.retainAll(jvms);
        jvms.stream().filter(jvm -> !expected.contains(jvm)).forEach(expected::add);
        Host host = last.host();
        Path log = Objects.requireNonNull(last.log());
        starter = jvm -> host.start(jvm, log);
    }

    /** The module path is read as the JVM starts. Another agent starts after Barbell's, unless a variable names it. */
    private static boolean mayWait(TestJvm jvm, Path scratchOfRun) {
        Stream<String> fromVariables = OPTION_VARIABLES.stream()
                .map(name -> jvm.environment().getOrDefault(name, Strings.nullToEmpty(System.getenv(name))))
                .flatMap(Pattern.compile("\\s+")::splitAsStream);
        return jvm.modules().path().isEmpty()
                && jvm.classPath().stream().noneMatch(entry -> entry.startsWith(scratchOfRun))
                && Stream.concat(
                                jvm.arguments().stream().filter(argument -> !argument.startsWith("-javaagent:")),
                                fromVariables)
                        .allMatch(HARMLESS_ARGUMENT.asMatchPredicate());
    }

    /** Starts those that are missing, and returns at once. */
    public synchronized void start() throws IOException {
        List<TestJvm> wanted = expected.stream().limit(MOST).toList();
        for (TestJvm jvm : List.copyOf(waiting.keySet())) {
            remove(jvm).ifPresent(spare -> {
                if (wanted.contains(jvm)) {
                    waiting.put(jvm, spare);
                } else {
                    spare.jvm().discard();
                }
            });
        }
        for (TestJvm jvm : wanted) {
            if (!waiting.containsKey(jvm)) {
                List<String> stamp = stampOf(jvm);
                Path folder = scratch.folder().resolve("jvm" + Integer.toHexString(jvm.hashCode()));
                FileUtils.deleteQuietly(folder.toFile());
                JvmCommand command =
                        new JvmCommand(jvm, jars, Files.createDirectories(folder), AgentSetup.forSpare(jars));
                waiting.put(jvm, new Spare(StartedJvm.start(command, TestJvmClient.MAIN_CLASS, starter), stamp));
            }
        }
    }

    /** Lets a spare go on, if there is one that starts as a new JVM of this run would. */
    synchronized Optional<StartedJvm> take(TestJvm jvm, RunContext context) {
        if (context.probed() == null) {
            return Optional.empty();
        } else if (expected.remove(jvm)) {
            expected.add(0, jvm);
        }
        Optional<StartedJvm> spare = remove(jvm).map(Spare::jvm);
        if (spare.isPresent()) {
            try (DataOutputStream out =
                    new DataOutputStream(spare.get().process().getOutputStream())) {
                MessageStream.send(AgentSetup.settingsOf(context), out);
            } catch (IOException hasEnded) {
                spare.get().discard();
                return Optional.empty();
            }
        }
        return spare;
    }

    /** Ends one that is out of date, and then returns nothing. */
    private Optional<Spare> remove(TestJvm jvm) {
        Spare spare = waiting.remove(jvm);
        if (spare != null && !(spare.jvm().process().isAlive() && spare.stamp().equals(stampOf(jvm)))) {
            spare.jvm().discard();
            return Optional.empty();
        }
        return Optional.ofNullable(spare);
    }

    /** A folder's files are read when they are needed. The working folder must be the one that the JVM is in. */
    private static List<String> stampOf(TestJvm jvm) {
        return Stream.concat(
                        jvm.classPath().stream(), Stream.of(jvm.workingFolder(), JdkTool.in(jvm.javaHome(), "java")))
                .map(path -> {
                    try {
                        BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
                        return path.toRealPath() + " "
                                + (!file.isDirectory()
                                        ? file.fileKey() + " " + file.size() + " " + file.lastModifiedTime()
                                        : path.equals(jvm.workingFolder()) ? file.fileKey() : "");
                    } catch (IOException absent) {
                        return "";
                    }
                })
                .toList();
    }

    @Override
    public synchronized void close() throws IOException {
        waiting.values().forEach(spare -> spare.jvm().discard());
        waiting.clear();
        scratch.close();
    }
}
