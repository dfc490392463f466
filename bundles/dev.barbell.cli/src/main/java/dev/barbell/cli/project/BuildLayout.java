package dev.barbell.cli.project;

import dev.barbell.core.project.Build;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.maven.extension.BuildDescription;
import dev.barbell.source.compiler.Javac;
import dev.barbell.source.compiler.Language;
import dev.barbell.source.compiler.SourceSet;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a project of the description of its build. */
record BuildLayout(BuildDescription description) {
    Project toProject(@Nullable Build build) throws IOException {
        List<ProjectModule> modules = new ArrayList<>();
        for (BuildDescription.Module module : description.modules) {
            List<Path> folders = written(module.sourceFolders, module);
            modules.add(new ProjectModule(
                    Path.of(module.folder),
                    mainOf(module),
                    folders,
                    written(module.testSourceFolders, module),
                    paths(module.sourceFolders).stream()
                            .filter(folder -> !folders.contains(folder))
                            .toList(),
                    written(module.resourceFolders, module).stream()
                            .filter(folder -> !Path.of(module.buildFolder).startsWith(folder))
                            .toList(),
                    module.javaModule,
                    paths(module.testClasses),
                    paths(module.testClassPath)));
        }
        return new Project(
                modules,
                List.of(),
                description.leavesOutFailsafe
                        ? List.of(
                                "Integration tests that Failsafe runs are not recorded. --integration-tests adds them.")
                        : List.of(),
                build);
    }

    /** Generated sources are in the build's own folder. They are a library to Barbell. */
    static List<Path> written(List<String> folders, BuildDescription.Module module) {
        return paths(folders).stream()
                .filter(folder -> !folder.startsWith(module.buildFolder))
                .toList();
    }

    static SourceSet mainOf(BuildDescription.Module module) throws IOException {
        return sourceSet(
                module.name, module.compiler, written(module.sourceFolders, module), module.classes, module.javaModule);
    }

    /** Only for a module whose tests Maven's compiler plug-in has compiled. */
    static SourceSet testsOf(BuildDescription.Module module) throws IOException {
        return sourceSet(
                module.name, module.testCompiler, written(module.testSourceFolders, module), module.testClasses, null);
    }

    private static SourceSet sourceSet(
            String name,
            BuildDescription.Compiler compiler,
            List<Path> folders,
            List<String> classes,
            @Nullable String javaModule)
            throws IOException {
        Language language = new Language(
                Language.parseLevel(compiler.level),
                compiler.options.contains("--enable-preview"),
                Path.of(compiler.javaHome));
        List<Path> classPath = new ArrayList<>(paths(compiler.classPath));
        classPath.removeAll(paths(classes));
        return new SourceSet(
                name,
                SourceFiles.inputs(folders, Charset.forName(compiler.encoding)),
                paths(classes),
                classPath,
                new Javac(language, compiler.options, javaModule, paths(compiler.modulePath)));
    }

    private static List<Path> paths(List<String> names) {
        return names.stream().map(name -> Path.of(name).normalize()).distinct().toList();
    }
}
