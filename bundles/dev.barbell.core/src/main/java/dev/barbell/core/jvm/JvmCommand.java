package dev.barbell.core.jvm;

import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.TestJvm;
import dev.barbell.source.InstrumentedProgram;
import dev.barbell.source.JdkTool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells the command that starts a test JVM, with the instrumented classes ahead of the project's own. */
public final class JvmCommand {
    /** Surefire's placeholder for the number of a JVM. */
    private static final Pattern FORK_NUMBER = Pattern.compile("\\$\\{surefire\\.(fork|thread)Number}");

    /**
     * Has the JIT copy the counters into every caller, even one that has used up its budget for that, and keeps it from
     * copying the probes' rare, long paths.
     */
    private static final List<String> INLINING = List.of(
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=inline,dev.barbell.probes.BarbellProbes::hit",
            "-XX:CompileCommand=inline,dev.barbell.probes.BarbellProbes::test",
            "-XX:CompileCommand=dontinline,dev.barbell.probes.BarbellProbes::*Slowly",
            "-XX:CompileCommand=dontinline,dev.barbell.probes.Guests::*");

    private final TestJvm jvm;
    private final RunContext context;
    private final int fork;
    private final List<Path> classPath;
    private final Map<String, List<Path>> patches = new LinkedHashMap<>();

    JvmCommand(TestJvm jvm, RunContext context, int fork) {
        this.jvm = jvm;
        this.context = context;
        this.fork = fork;
        classPath = new ArrayList<>(jvm.classPath());
        jvm.modules().patches().forEach((module, folders) -> patches.put(module, new ArrayList<>(folders)));
        InstrumentedProgram probed = context.probed();
        if (probed != null) {
            context.project().modules().forEach(module -> putAhead(module, probed.classesOf(module.name())));
        }
        // The probes are here too for JVMs that tests start with this one's class path.
        classPath.addAll(List.of(context.jars().runner(), context.jars().probes()));
    }

    private void putAhead(ProjectModule module, Path instrumented) {
        List<Path> own = module.main().classes();
        if (module.javaModule() != null
                && !Collections.disjoint(own, jvm.modules().path())) {
            patches.computeIfAbsent(module.javaModule(), name -> new ArrayList<>())
                    .add(instrumented);
        } else {
            own.stream()
                    .mapToInt(classPath::indexOf)
                    .filter(index -> index >= 0)
                    .min()
                    .ifPresent(index -> classPath.add(index, instrumented));
        }
    }

    /** {@code main} is the main class and its arguments. */
    ProcessBuilder build(List<String> main) throws IOException {
        List<String> arguments = new ArrayList<>();
        InstrumentedProgram probed = context.probed();
        if (probed != null) {
            arguments.add("-Dbarbell.counters=" + probed.slots());
            // Probes make frames and methods larger. Neither may stop a recursion or the JIT that worked before.
            arguments.addAll(List.of("-Xss4m", "-XX:-DontCompileHugeMethods"));
            arguments.addAll(INLINING);
        }
        arguments.add("-Xbootclasspath/a:" + context.jars().probes());
        jvm.arguments().forEach(argument -> arguments.add(withoutCoverageOutput(numbered(argument, fork))));
        if (!jvm.modules().path().isEmpty()) {
            arguments.addAll(List.of("--module-path", JdkTool.path(jvm.modules().path())));
            arguments.addAll(jvm.modules().arguments());
            patches.forEach((module, folders) -> arguments.addAll(List.of(
                    "--patch-module", module + "=" + JdkTool.path(folders), "--add-reads", module + "=ALL-UNNAMED")));
        }
        List<String> command =
                new ArrayList<>(List.of(JdkTool.in(jvm.javaHome(), "java").toString()));
        if (Files.exists(jvm.javaHome().resolve("lib/jrt-fs.jar"))) {
            arguments.addAll(List.of("-classpath", JdkTool.path(classPath)));
            command.add(JdkTool.argumentFile(Files.createTempFile(context.scratch(), "java", ".args"), arguments));
        } else {
            command.addAll(arguments);
            command.addAll(List.of("-classpath", classPathJar().toString()));
        }
        command.addAll(main);
        return inFolderOf(jvm, command, fork);
    }

    /** A command with the working folder and the environment of a module's tests. */
    public static ProcessBuilder inFolderOf(TestJvm jvm, List<String> command) throws IOException {
        return inFolderOf(jvm, command, 1);
    }

    private static ProcessBuilder inFolderOf(TestJvm jvm, List<String> command, int fork) throws IOException {
        Path folder =
                Files.createDirectories(Path.of(numbered(jvm.workingFolder().toString(), fork)));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        jvm.environment().forEach((name, value) -> builder.environment().put(name, numbered(value, fork)));
        return builder;
    }

    /** For a test JVM without Barbell's runner: the build's arguments, and its properties as further ones. */
    public static List<String> plainArguments(TestJvm jvm) {
        Stream<String> properties = Stream.of(jvm.properties(), jvm.junitParameters())
                .flatMap(each -> each.entrySet().stream())
                .map(property -> "-D" + property.getKey() + "=" + property.getValue());
        return Stream.of(
                        jvm.arguments().stream(),
                        properties,
                        Stream.of("-Djunit.jupiter.execution.parallel.enabled=false"))
                .flatMap(arguments -> arguments)
                .map(argument -> withoutCoverageOutput(numbered(argument, 1)))
                .toList();
    }

    Map<String, String> properties() {
        Map<String, String> properties = new LinkedHashMap<>();
        properties.put("java.class.path", JdkTool.path(classPath));
        jvm.properties().forEach((name, value) -> properties.put(name, numbered(value, fork)));
        return properties;
    }

    private static String numbered(String text, int fork) {
        return FORK_NUMBER.matcher(text).replaceAll(Integer.toString(fork));
    }

    /** JaCoCo's agent stays, but must not write coverage of our copies or of a part of the suite over the build's. */
    private static String withoutCoverageOutput(String argument) {
        if (!argument.matches("-javaagent:[^=]*jacoco[^=/\\\\]*\\.jar(=.*)?")) {
            return argument;
        }
        return argument + (argument.contains(".jar=") ? "," : "=") + "output=none";
    }

    /** Java 8 reads no argument files, but follows a jar's manifest. */
    private Path classPathJar() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        classPath.stream()
                                .map(entry -> entry.toUri().toASCIIString())
                                .collect(Collectors.joining(" ")));
        Path jar = Files.createTempFile(context.scratch(), "classpath", ".jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return jar;
    }
}
