package dev.barbell.source.compiler;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.jspecify.annotations.Nullable;

/**
 * The {@code javac} of the project's JDK.
 *
 * @param options the build's, without paths, encoding or output folders
 * @param moduleName if the code is a named module
 * @param modulePath the entries of the class path that are modules
 */
public record Javac(
        Language language, List<String> options, @Nullable String moduleName, List<Path> modulePath)
        implements CopyCompiler {
    /** More files than this are worth a JVM of their own, and its heap. */
    private static final int FEW_FILES = 200;

    @Override
    public List<CompileError> compile(Job job) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of("-encoding", "UTF-8", "-implicit:none", "-nowarn"));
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
        // Checkers have seen the original, and would only object to the probes.
        List<String> unchecked = options.stream()
                .filter(option -> !option.matches("(?s)-Werror|-deprecation|-Xlint.*|-Xdoclint.*"))
                .toList();
        return new Javac(language, unchecked, moduleName, modulePath)
                .run(arguments, classPath, job.files(), job.output(), job.scratch());
    }

    /** Whether an annotation processor or a plug-in of the compiler may run. */
    public boolean mayProcess(List<Path> classPath) throws IOException {
        if (options.stream().anyMatch(option -> option.matches("(?s)(--?processor|-Xplugin|@).*"))) {
            return true;
        } else if (options.contains("-proc:none")) {
            return false;
        }
        List<URL> entries = new ArrayList<>();
        for (Path entry : classPath) {
            entries.add(entry.toUri().toURL());
        }
        try (URLClassLoader loader = new URLClassLoader(entries.toArray(URL[]::new), null)) {
            return loader.findResource("META-INF/services/javax.annotation.processing.Processor") != null;
        }
    }

    /** Where it looks for annotation processors. Empty if none may run. */
    public List<Path> processorPath(List<Path> classPath) throws IOException {
        int option = Math.max(options.indexOf("-processorpath"), options.indexOf("--processor-path"));
        if (option >= 0 && option + 1 < options.size()) {
            return Splitter.on(File.pathSeparatorChar)
                    .omitEmptyStrings()
                    .splitToStream(options.get(option + 1))
                    .map(Path::of)
                    .toList();
        }
        return mayProcess(classPath) ? classPath : List.of();
    }

    /** Compiles files with this compiler's options and further ones. */
    public List<CompileError> run(
            List<String> further, List<Path> classPath, List<Path> files, Path output, Path scratch)
            throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(options);
        arguments.addAll(further);
        arguments.addAll(List.of("-classpath", JdkTool.path(classPath)));
        arguments.addAll(List.of("-Xmaxerrs", "10000", "-d", output.toString()));
        arguments.addAll(
                List.of("-s", Files.createTempDirectory(scratch, "generated").toString()));
        files.forEach(file -> arguments.add(file.toString()));
        boolean here = files.size() <= FEW_FILES
                && language.jdkHome().equals(Path.of(System.getProperty("java.home")))
                && !mayProcess(classPath);
        // Errors come from a process, as only there can they be had in English.
        return here && compilesInThisJvm(arguments) ? List.of() : runProcess(arguments, scratch);
    }

    /** Saves the start of a JVM, and all of the compiler's own from the second time on. */
    private static boolean compilesInThisJvm(List<String> arguments) {
        PrintWriter unread = new PrintWriter(Writer.nullWriter());
        String[] all =
                Stream.concat(arguments.stream(), Stream.of("-proc:none")).toArray(String[]::new);
        return ToolProvider.findFirst("javac")
                .filter(javac -> javac.run(unread, unread, all) == 0)
                .isPresent();
    }

    private List<CompileError> runProcess(List<String> arguments, Path scratch)
            throws IOException, InterruptedException {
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
