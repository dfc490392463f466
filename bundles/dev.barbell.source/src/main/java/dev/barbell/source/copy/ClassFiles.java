package dev.barbell.source.copy;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The class files in some folders, by binary name. */
public final class ClassFiles {
    private static final String SUFFIX = ".class";

    private final NavigableMap<String, Path> files = new TreeMap<>();

    private ClassFiles() {}

    public static ClassFiles in(List<Path> folders) throws IOException {
        ClassFiles found = new ClassFiles();
        for (Path folder : folders.stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> paths = Files.walk(folder)) {
                paths.filter(path -> path.toString().endsWith(SUFFIX)).forEach(path -> {
                    String name = folder.relativize(path).toString().replace(File.separatorChar, '.');
                    found.files.putIfAbsent(name.substring(0, name.length() - SUFFIX.length()), path);
                });
            }
        }
        return found;
    }

    public static Path pathOf(Path folder, String className) {
        return folder.resolve(resourceOf(className));
    }

    /** A class file's name on the class path. */
    public static String resourceOf(String className) {
        return className.replace('.', '/') + SUFFIX;
    }

    static void write(Path folder, String className, byte[] bytes) throws IOException {
        Path file = pathOf(folder, className);
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }

    public Set<String> names() {
        return files.keySet();
    }

    /** The given top-level types and all that is nested in them. */
    public SortedMap<String, Path> of(List<String> topLevelTypes) {
        SortedMap<String, Path> found = new TreeMap<>();
        for (String type : topLevelTypes) {
            found.putAll(files.subMap(type, true, type, true));
            found.putAll(files.subMap(type + '$', type + (char) ('$' + 1)));
        }
        return found;
    }

    public Optional<byte[]> read(String className) {
        try {
            Path file = files.get(className);
            return file == null ? Optional.empty() : Optional.of(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
