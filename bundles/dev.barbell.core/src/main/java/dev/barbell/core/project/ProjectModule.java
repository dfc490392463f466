package dev.barbell.core.project;

import dev.barbell.source.SourceSet;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Maven module or a workspace project.
 *
 * @param mainFolders the source folders that people write in, so not those of generated code
 * @param javaModule the name in its {@code module-info.java}
 * @param tests absent if its tests are not to run
 */
public record ProjectModule(
        Path folder,
        SourceSet main,
        List<Path> mainFolders,
        List<Path> testFolders,
        List<Path> generatedFolders,
        @Nullable String javaModule,
        @Nullable TestSuite tests) {
    public String name() {
        return main.module();
    }
}
