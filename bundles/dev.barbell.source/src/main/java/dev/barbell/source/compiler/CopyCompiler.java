package dev.barbell.source.compiler;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The compiler that a project itself uses, with its options. The text of a compiler's record identifies both. */
public sealed interface CopyCompiler permits Javac, Ecj {
    /**
     * Sources in UTF-8 under one folder.
     *
     * @param classPath the module's own classes and their dependencies
     * @param scratch for files that the compiler needs or makes on the side
     */
    record Job(Path folder, List<Path> files, List<Path> classPath, Path probes, Path output, Path scratch) {}

    Language language();

    /** Returns nothing on success, and at least one error otherwise. */
    List<CompileError> compile(Job job) throws IOException, InterruptedException;
}
