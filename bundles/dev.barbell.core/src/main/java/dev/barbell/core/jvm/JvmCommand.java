package dev.barbell.core.jvm;

import dev.barbell.core.project.TestJvm;
import dev.barbell.source.compiler.JdkTool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells the command that starts a test JVM with one of Barbell's own main classes. */
public final class JvmCommand {
    private static final String CLASS_PATH = "java.class.path";

    private final TestJvm jvm;
    private final RunnerJars jars;
    private final Path scratch;
    private final List<String> agent;
    private final List<Path> classPath;

    /** Without the {@code agent}'s arguments, the JVM has only its classes and the probes'. */
    JvmCommand(TestJvm jvm, RunnerJars jars, Path scratch, List<String> agent) {
        this.jvm = jvm;
        this.jars = jars;
        this.scratch = scratch;
        this.agent = agent;
        classPath = Stream.concat(jvm.classPath().stream(), Stream.of(jars.runner()))
                .toList();
    }

    static JvmCommand of(TestJvm jvm, RunContext context, boolean withAgent) throws IOException {
        return new JvmCommand(
                jvm, context.jars(), context.scratch(), withAgent ? AgentSetup.forRunner(context) : List.of());
    }

    /** {@code main} is the main class and its arguments. */
    ProcessBuilder build(List<String> main) throws IOException {
        // The agent goes first, so that it sees the classes before any other agent has changed them.
        List<String> arguments = new ArrayList<>(
                agent.isEmpty()
                        ? List.of("-Xbootclasspath/a:" + JdkTool.path(List.of(jars.probes(), jars.agent())))
                        : agent);
        jvm.arguments()
                .forEach(argument -> arguments.add(agent.isEmpty() ? withoutCoverageOutput(argument) : argument));
        if (!jvm.modules().path().isEmpty()) {
            arguments.addAll(List.of("--module-path", JdkTool.path(jvm.modules().path())));
            arguments.addAll(jvm.modules().arguments());
            jvm.modules()
                    .patches()
                    .forEach((module, folders) ->
                            arguments.addAll(List.of("--patch-module", module + "=" + JdkTool.path(folders))));
        }
        List<String> command =
                new ArrayList<>(List.of(JdkTool.in(jvm.javaHome(), "java").toString()));
        if (JdkTool.hasModules(jvm.javaHome())) {
            arguments.addAll(List.of("-classpath", JdkTool.path(classPath)));
            command.add(JdkTool.argumentFile(Files.createTempFile(scratch, "java", ".args"), arguments));
        } else {
            command.addAll(arguments);
            command.addAll(List.of("-classpath", classPathJar().toString()));
        }
        command.addAll(main);
        return inFolderOf(jvm, command);
    }

    /** A command with the working folder and the environment of a module's tests. */
    public static ProcessBuilder inFolderOf(TestJvm jvm, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(Files.createDirectories(jvm.workingFolder()).toFile());
        jvm.unsetVariables().forEach(builder.environment()::remove);
        builder.environment().putAll(jvm.environment());
        return builder;
    }

    /** For a test JVM without Barbell's runner: the build's arguments, and its properties as further ones. */
    public static List<String> plainArguments(TestJvm jvm) {
        Stream<String> properties = Stream.of(jvm.properties(), jvm.junitParameters())
                .flatMap(each -> each.entrySet().stream())
                .filter(property -> !property.getKey().equals(CLASS_PATH)
                        && !property.getKey().startsWith("sun.java."))
                .map(property -> "-D" + property.getKey() + "=" + property.getValue());
        return Stream.of(
                        jvm.arguments().stream(),
                        properties,
                        Stream.of("-Djunit.jupiter.execution.parallel.enabled=false"))
                .flatMap(arguments -> arguments)
                .map(JvmCommand::withoutCoverageOutput)
                .toList();
    }

    static Map<String, String> propertiesOf(TestJvm jvm) {
        Map<String, String> properties = new LinkedHashMap<>();
        properties.put(CLASS_PATH, JdkTool.path(jvm.classPath()));
        properties.putAll(jvm.properties());
        return properties;
    }

    /** Where Barbell's agent is not there to see to it, JaCoCo's must still not write over the build's coverage. */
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
        Path jar = Files.createTempFile(scratch, "classpath", ".jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        return jar;
    }
}
