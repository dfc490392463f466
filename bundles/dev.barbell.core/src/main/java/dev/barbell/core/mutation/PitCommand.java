package dev.barbell.core.mutation;

import com.google.common.io.Resources;
import dev.barbell.core.jvm.JvmCommand;
import dev.barbell.core.project.JUnitJars;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestSuite;
import dev.barbell.source.compiler.JdkTool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Spells the command that has PIT try some classes' mutants with some of a module's tests. */
record PitCommand(
        TestSuite suite,
        List<Path> codeFolders,
        Collection<String> classes,
        Collection<String> testClasses,
        int threads) {
    private static final List<String> JARS = List.of(
            "pitest",
            "pitest-entry",
            "pitest-command-line",
            "asm",
            "asm-analysis",
            "asm-commons",
            "asm-tree",
            "asm-util",
            "commons-text",
            "commons-lang3",
            "jopt-simple");
    private static final String PLATFORM_PLUGIN = "pitest-junit5-plugin";
    private static final Path OWN_JDK = Path.of(System.getProperty("java.home"));

    /** {@code folder} is an empty one, which gets the report. */
    ProcessBuilder build(Path folder) throws IOException {
        TestJvm jvm = suite.jvm();
        List<Path> classPath = Stream.concat(
                        jvm.modules().patches().values().stream().flatMap(List::stream), jvm.bothPaths().stream())
                .distinct()
                .filter(Files::exists)
                .toList();
        List<Path> own = new ArrayList<>();
        for (String jar : Stream.concat(
                        JARS.stream(), Stream.of(PLATFORM_PLUGIN).limit(new JUnitJars(classPath).hasPlatform() ? 1 : 0))
                .toList()) {
            own.add(Files.write(
                    folder.resolve(jar + ".jar"),
                    Resources.toByteArray(Resources.getResource(PitCommand.class, jar + ".jar"))));
        }
        List<String> arguments = new ArrayList<>(List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                JdkTool.path(own),
                "org.pitest.mutationtest.commandline.MutationCoverageReport",
                "--includeLaunchClasspath=false",
                "--fullMutationMatrix=true",
                "--outputFormats=XML",
                "--timestampedReports=false",
                "--failWhenNoMutations=false",
                "--verbosity=NO_SPINNER",
                // PIT cannot leave out single methods, as the build may. The recording has shown that the others pass.
                "--skipFailingTests=true",
                "--threads=" + threads,
                "--reportDir=" + folder,
                "--sourceDirs=" + folder,
                "--jvmPath=" + JdkTool.in(JdkTool.hasModules(jvm.javaHome()) ? jvm.javaHome() : OWN_JDK, "java"),
                "--classPathFile="
                        + Files.write(
                                folder.resolve("classpath"),
                                classPath.stream().map(Path::toString).toList()),
                "--jvmArgs=" + JdkTool.argumentFile(folder.resolve("tests.args"), JvmCommand.plainArguments(jvm)),
                "--targetClasses=" + String.join(",", classes),
                "--targetTests=" + (testClasses.isEmpty() ? "-" : String.join(",", testClasses))));
        codeFolders.forEach(code -> arguments.add("--mutableCodePaths=" + code));
        suite.selection().tags().included().forEach(tag -> arguments.add("--includedGroups=" + tag));
        suite.selection().tags().excluded().forEach(tag -> arguments.add("--excludedGroups=" + tag));
        return JvmCommand.inFolderOf(
                jvm,
                List.of(
                        JdkTool.in(OWN_JDK, "java").toString(),
                        JdkTool.argumentFile(folder.resolve("pit.args"), arguments)));
    }
}
