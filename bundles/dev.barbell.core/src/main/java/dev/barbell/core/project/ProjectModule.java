package dev.barbell.core.project;

import dev.barbell.source.compiler.SourceSet;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A module of a build, or a workspace project.
 *
 * @param mainFolders the source folders that people write in, so not those of generated code
 * @param resourceFolders those that are no source folders
 * @param javaModule the name in its {@code module-info.java}
 * @param testClasses the folders of its compiled tests, in any language
 * @param testClassPath all that its tests depend on
 */
public record ProjectModule(
        Path folder,
        SourceSet main,
        List<Path> mainFolders,
        List<Path> testFolders,
        List<Path> generatedFolders,
        List<Path> resourceFolders,
        @Nullable String javaModule,
        List<Path> testClasses,
        List<Path> testClassPath) {

    public String name() {
        return main.module();
    }
}
