package dev.barbell.source.compiler;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;

/** Spells command lines for {@code java} and {@code javac}. */
public final class JdkTool {
    private JdkTool() {}

    /** Java 8 names its {@code jre} folder as its home, and keeps {@code javac} above that. */
    public static Path in(Path jdkHome, String tool) {
        Path parent = jdkHome.getParent();
        boolean insideJdk = jdkHome.endsWith("jre") && parent != null && Files.isDirectory(parent.resolve("bin"));
        return (insideJdk ? jdkHome.resolveSibling("bin") : jdkHome.resolve("bin")).resolve(tool);
    }

    /** Whether it is of Java 9 or later. */
    public static boolean hasModules(Path jdkHome) {
        return Files.exists(jdkHome.resolve("lib/jrt-fs.jar"));
    }

    /** As in {@code "17.0.2"}, with the quotes. Nothing if the JDK does not describe itself. */
    public static Optional<String> version(Path jdkHome) {
        Properties release = new Properties();
        Path top = jdkHome.endsWith("jre") ? jdkHome.resolveSibling("") : jdkHome;
        try (InputStream in = Files.newInputStream(top.resolve("release"))) {
            release.load(in);
            return Optional.ofNullable(release.getProperty("JAVA_VERSION"));
        } catch (IOException undescribed) {
            return Optional.empty();
        }
    }

    public static String path(List<Path> entries) {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Writes arguments to a file, as they may be too long for a command line, and returns the one that names it. */
    public static String argumentFile(Path file, List<String> arguments) throws IOException {
        Files.write(
                file,
                arguments.stream()
                        .map(JdkTool::quote)
                        .collect(Collectors.joining("\n", "", "\n"))
                        .getBytes(nativeCharset()));
        return "@" + file;
    }

    /** What the JDK's tools read argument files in and print in. */
    public static Charset nativeCharset() {
        return Charset.forName(System.getProperty("native.encoding"));
    }

    private static String quote(String argument) {
        return '"'
                + argument.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }
}
