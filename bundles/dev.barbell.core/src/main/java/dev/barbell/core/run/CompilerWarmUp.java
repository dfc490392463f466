package dev.barbell.core.run;

import com.google.common.collect.Comparators;
import dev.barbell.core.host.Progress;
import dev.barbell.core.io.ScratchFolder;
import dev.barbell.core.jvm.RunnerJars;
import dev.barbell.source.Instrumenter;
import dev.barbell.source.compiler.SourceSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/** Instruments a few files and throws the result away, so that the first save does not wait for cold compilers. */
public final class CompilerWarmUp {
    private static final int FILES = 4;

    private CompilerWarmUp() {}

    /** It takes the files that were edited last, as the next edit is likely to be in one of them. */
    public static void on(Path root, List<SourceSet> mainCode, RunnerJars jars)
            throws IOException, InterruptedException {
        List<SourceSet> samples = mainCode.stream()
                .filter(set -> set.classes().stream().allMatch(Files::exists))
                .flatMap(set -> set.files().stream()
                        .map(file -> new SourceSet(
                                set.module(), List.of(file), set.classes(), set.classPath(), set.compiler())))
                .collect(Comparators.greatest(
                        FILES,
                        Comparator.comparingLong(
                                set -> set.files().get(0).file().toFile().lastModified())));
        for (SourceSet sample : samples) {
            try (ScratchFolder scratch = ScratchFolder.create()) {
                new Instrumenter(root, scratch.folder().resolve("copies"), scratch.folder(), jars.probes())
                        .instrument(List.of(sample), List.of(), new InstrumentationStep(Progress.SILENT));
            }
        }
    }
}
