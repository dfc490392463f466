package dev.barbell.core.project;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.barbell.source.compiler.SourceSet;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The Java files in source folders. */
public final class SourceFiles {
    private SourceFiles() {}

    /** Sorted within each folder. A folder that does not exist has none. */
    public static List<Path> in(List<Path> folders) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path folder : folders.stream().filter(Files::isDirectory).toList()) {
            try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
                files.filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
                        .sorted(Comparator.comparing(file -> file.toString().replace(File.separatorChar, '/')))
                        .forEach(found::add);
            }
        }
        return found;
    }

    public static List<SourceSet.Input> inputs(List<Path> folders, Charset charset) throws IOException {
        List<SourceSet.Input> inputs = new ArrayList<>();
        for (Path folder : folders) {
            in(List.of(folder)).forEach(file -> inputs.add(new SourceSet.Input(folder, file, charset)));
        }
        return inputs;
    }

    /** With forward slashes on every system. */
    public static String relative(Path root, Path path) {
        return root.relativize(path).toString().replace(File.separatorChar, '/');
    }

    /** Changes with any file's name or text, but not with its line ends. */
    public static String digest(Path root, List<String> folders) throws IOException {
        Hasher hasher = Hashing.sha256().newHasher();
        for (Path file : in(folders.stream().map(root::resolve).toList())) {
            hasher.putString(relative(root, file), StandardCharsets.UTF_8);
            String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
            hasher.putBytes(bytes.replace("\r", "").getBytes(StandardCharsets.ISO_8859_1));
        }
        return hasher.hash().toString();
    }
}
