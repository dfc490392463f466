package dev.barbell.cli.project;

import com.google.common.collect.Sets;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildInputs;
import dev.barbell.core.project.FilesWrittenByTests;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.maven.extension.BuildDescription;
import dev.barbell.maven.extension.BuildDescription.Compilation;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.source.rebuild.Rebuild;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.maven.surefire.shared.utils.io.SelectorUtils;

/** Stands in for Maven when only Java files have changed since it last built. */
record QuickBuild(MavenLoader loader, Path scratch, Progress progress) {
    /** Nothing if Maven has to build. Closing the project puts Maven's own classes back. */
    Optional<Project> load() throws IOException, InterruptedException {
        LastBuild last = LastBuild.read(loader.root()).orElse(null);
        if (last == null) {
            return Optional.empty();
        }
        BuildDescription description = last.description();
        BuildInputs today = loader.scanner().scan(description);
        Set<Path> edited = Sets.difference(
                Set.copyOf(today.filesChangedSince(last.inputs())), new FilesWrittenByTests(loader.root()).read());
        Rebuild rebuild = new Rebuild(
                scratch, files -> progress.stage("Compiling " + NumberFormats.count(files, "file"), Progress.UNKNOWN));
        Project project = new BuildLayout(description)
                .toProject(new MavenBuild(loader, description, today, scratch, rebuild, null));
        boolean plain = !loader.packages()
                && description.modules.stream()
                        .allMatch(module -> module.mainCompilation != Compilation.BY_THE_BUILD
                                && module.testCompilation != Compilation.BY_THE_BUILD
                                && module.javaModule == null);
        if (!today.settingsChangedSince(last.inputs()).isEmpty()
                || !edited.stream().allMatch(file -> plain && project.isJavaSource(file))) {
            return Optional.empty();
        }
        boolean compiled = false;
        try {
            compiled = edited.isEmpty() || compile(description, edited, rebuild);
            return compiled ? Optional.of(project) : Optional.empty();
        } finally {
            if (!compiled) {
                rebuild.close();
            }
        }
    }

    private static boolean compile(BuildDescription description, Set<Path> edited, Rebuild rebuild)
            throws IOException, InterruptedException {
        for (BuildDescription.Module module : description.modules) {
            Set<String> main = within(BuildLayout.written(module.sourceFolders, module), edited);
            Set<String> tests = within(BuildLayout.written(module.testSourceFolders, module), edited);
            if (!hasOneCompiler(main, module.compiler, module, edited)
                    || !hasOneCompiler(tests, module.testCompiler, module, edited)
                    || !rebuild.update(BuildLayout.mainOf(module), main, module.mainCompilation == Compilation.IN_PARTS)
                    || !rebuild.update(
                            BuildLayout.testsOf(module), tests, module.testCompilation == Compilation.IN_PARTS)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the {@code usual} run of javac takes all these files, and no other takes any edited one. */
    private static boolean hasOneCompiler(
            Set<String> files, BuildDescription.Compiler usual, BuildDescription.Module module, Set<Path> edited) {
        return files.stream().allMatch(file -> takes(usual, file))
                && module.otherCompilers.stream()
                        .filter(other -> other.ofTests == usual.ofTests)
                        .noneMatch(other -> (other.sourceFolders.isEmpty()
                                        ? files
                                        : within(
                                                other.sourceFolders.stream()
                                                        .map(folder -> Path.of(module.folder)
                                                                .resolve(folder)
                                                                .normalize())
                                                        .toList(),
                                                edited))
                                .stream().anyMatch(file -> takes(other, file)));
    }

    private static boolean takes(BuildDescription.Compiler compiler, String file) {
        // Maven reads a pattern that ends in a slash as all that is below it.
        Predicate<String> matches = pattern -> SelectorUtils.matchPath(
                FilenameUtils.separatorsToSystem(pattern.replaceFirst("[/\\\\]$", "/**")),
                FilenameUtils.separatorsToSystem(file));
        return (compiler.includes.isEmpty() || compiler.includes.stream().anyMatch(matches))
                && compiler.excludes.stream().noneMatch(matches);
    }

    private static Set<String> within(List<Path> folders, Set<Path> files) {
        return folders.stream()
                .flatMap(folder -> files.stream()
                        .filter(file -> file.startsWith(folder))
                        .map(file -> SourceFiles.relative(folder, file)))
                .collect(Collectors.toSet());
    }
}
