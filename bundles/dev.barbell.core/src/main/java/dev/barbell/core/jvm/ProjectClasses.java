package dev.barbell.core.jvm;

import com.google.common.hash.Hashing;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.source.InstrumentedProgram;
import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The classes in a project's output folders, which the agent gives probes, numbered from 0. */
public record ProjectClasses(List<Entry> entries) {
    public static final ProjectClasses NONE = new ProjectClasses(List.of());

    /** The agent swaps in {@code probed} only for bytes with this checksum. */
    public record Entry(
            String name, long checksum, @Nullable Path probed) {}

    static ProjectClasses of(Project project, InstrumentedProgram program) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (ProjectModule module : project.modules()) {
            ClassFiles main = ClassFiles.in(module.main().classes());
            for (String name : main.names()) {
                Path probed = ClassFiles.pathOf(program.classesOf(module.name()), name);
                entries.add(
                        Files.exists(probed)
                                ? new Entry(
                                        name,
                                        Hashing.crc32()
                                                .hashBytes(main.read(name).orElseThrow())
                                                .padToLong(),
                                        probed)
                                : new Entry(name, 0, null));
            }
        }
        ClassFiles.in(project.testClasses()).names().forEach(name -> entries.add(new Entry(name, 0, null)));
        return new ProjectClasses(entries);
    }
}
