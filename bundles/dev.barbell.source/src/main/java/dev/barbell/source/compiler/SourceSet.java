package dev.barbell.source.compiler;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The main code or the tests of one module, already compiled by its own build.
 *
 * @param classes where that build put the classes
 * @param classPath what the code is compiled against, without {@code classes}
 */
public record SourceSet(
        String module, List<Input> files, List<Path> classes, List<Path> classPath, CopyCompiler compiler) {
    /** A file that people wrote, under its source folder. */
    public record Input(Path folder, Path file, Charset charset) {
        public String pathInFolder() {
            return pathIn(folder);
        }

        /** With forward slashes on every system. */
        public String pathIn(Path above) {
            return above.relativize(file).toString().replace(File.separatorChar, '/');
        }
    }

    /** The classes, then the class path. */
    public List<Path> ownClassPath() {
        return Stream.concat(classes.stream(), classPath.stream()).toList();
    }
}
