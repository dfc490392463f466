package dev.barbell.core.project;

import dev.barbell.source.SourceSet;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A Maven module or a workspace project.
 *
 * @param mainFolders the source folders that people write in, so not those of generated code
 * @param resourceFolders those that are no source folders
 * @param javaModule the name in its {@code module-info.java}
 * @param tests absent if its tests are not to run
 */
public record ProjectModule(
        Path folder,
        SourceSet main,
        List<Path> mainFolders,
        List<Path> testFolders,
        List<Path> generatedFolders,
        List<Path> resourceFolders,
        @Nullable String javaModule,
        @Nullable TestSuite tests) {
    public String name() {
        return main.module();
    }

    ProjectModule withPaths(UnaryOperator<List<Path>> change) {
        return new ProjectModule(
                folder,
                new SourceSet(
                        name(),
                        main.files(),
                        change.apply(main.classes()),
                        change.apply(main.classPath()),
                        main.compiler()),
                mainFolders,
                testFolders,
                generatedFolders,
                resourceFolders,
                javaModule,
                tests == null ? null : tests.withPaths(change));
    }
}
