package dev.barbell.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code javac} of the project's JDK, in a process of its own.
 *
 * @param options the build's, without paths, encoding or output folders
 * @param moduleName if the code is a named module
 * @param modulePath the entries of the class path that are modules
 */
public record Javac(
        Language language, List<String> options, @Nullable String moduleName, List<Path> modulePath)
        implements CopyCompiler {
    @Override
    public List<CompileError> compile(Job job) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of("-encoding", "UTF-8", "-implicit:none"));
        List<Path> classPath = new ArrayList<>(job.classPath());
        classPath.add(job.probes());
        if (moduleName != null) {
            classPath.removeAll(modulePath);
            arguments.addAll(List.of("--module-path", JdkTool.path(modulePath)));
            arguments.addAll(List.of("--patch-module", moduleName + "=" + job.folder()));
            arguments.addAll(List.of("--add-reads", moduleName + "=ALL-UNNAMED"));
        } else {
            // Otherwise javac looks for sources in the jars of the class path.
            arguments.addAll(List.of("-sourcepath", job.folder().toString()));
        }
        arguments.addAll(List.of("-classpath", JdkTool.path(classPath)));
        return run(arguments, job.files(), job.output(), job.scratch());
    }

    /** Compiles files with this compiler's options and further ones. */
    public List<CompileError> run(List<String> further, List<Path> files, Path output, Path scratch)
            throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(options);
        arguments.addAll(further);
        arguments.addAll(List.of("-nowarn", "-Xmaxerrs", "10000", "-d", output.toString()));
        arguments.addAll(
                List.of("-s", Files.createTempDirectory(scratch, "generated").toString()));
        files.forEach(file -> arguments.add(file.toString()));
        Path log = scratch.resolve("javac.log");
        Process javac = new ProcessBuilder(
                        JdkTool.in(language.jdkHome(), "javac").toString(),
                        // One compilation is over before the optimizing compiler has paid for itself.
                        "-J-XX:TieredStopAtLevel=1",
                        "-J-XX:+UseSerialGC",
                        "-J-Xms256m",
                        "-J-Xss16m",
                        "-J-Duser.language=en",
                        JdkTool.argumentFile(scratch.resolve("javac.args"), arguments))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            return javac.waitFor() == 0
                    ? List.of()
                    : CompileError.parse(new String(Files.readAllBytes(log), JdkTool.nativeCharset()));
        } finally {
            javac.destroyForcibly();
        }
    }
}
