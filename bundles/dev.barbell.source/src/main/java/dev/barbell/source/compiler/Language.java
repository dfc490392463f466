package dev.barbell.source.compiler;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jdt.core.JavaCore;

/** The Java that a module is written in, and the JDK whose library it is compiled against. */
public record Language(int level, boolean preview, Path jdkHome) {
    /** Older levels are read as this one, which is the oldest that JDT knows. */
    private static final int OLDEST = 8;

    /** Reads {@code 1.8} as well as {@code 17}. */
    public static int parseLevel(String level) {
        return Integer.parseInt(level.strip().replaceFirst("^1\\.", "").replaceFirst("\\D.*", ""));
    }

    public static int newestKnownLevel() {
        return parseLevel(JavaCore.latestSupportedJavaVersion());
    }

    /** The level as JDT spells it. */
    public String compliance() {
        return level <= OLDEST ? JavaCore.VERSION_1_8 : Integer.toString(level);
    }

    /** What JDT must have on its class path to see the JDK's classes. */
    public List<Path> systemLibraries() throws IOException {
        Path modules = jdkHome.resolve("lib/jrt-fs.jar");
        if (Files.exists(modules)) {
            return List.of(modules);
        }
        Path runtime = Files.isDirectory(jdkHome.resolve("jre")) ? jdkHome.resolve("jre") : jdkHome;
        try (Stream<Path> files = Files.walk(runtime.resolve("lib"), 2)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }
}
