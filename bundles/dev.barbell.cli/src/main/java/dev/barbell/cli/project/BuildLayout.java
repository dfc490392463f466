package dev.barbell.cli.project;

import dev.barbell.core.project.JUnitJars;
import dev.barbell.core.project.Maven;
import dev.barbell.core.project.ModularTests;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestSelection;
import dev.barbell.core.project.TestSelection.Choice;
import dev.barbell.core.project.TestSuite;
import dev.barbell.maven.extension.BuildDescription;
import dev.barbell.maven.extension.BuildDescription.Surefire;
import dev.barbell.source.Javac;
import dev.barbell.source.Language;
import dev.barbell.source.SourceSet;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a project of the description of its build. */
record BuildLayout(BuildDescription build, JUnitJars.Repository repository) {
    static BuildLayout of(BuildDescription build, Maven maven, Path scratch) {
        return new BuildLayout(build, new JUnitJars.Repository(Path.of(build.localRepository), maven, scratch));
    }

    Project toProject() throws IOException, InterruptedException {
        List<ProjectModule> modules = new ArrayList<>();
        Set<String> unseen = new LinkedHashSet<>();
        for (BuildDescription.Module module : build.modules) {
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
                    suite(module, module.surefire, unseen)));
            if (module.failsafe != null) {
                modules.add(integrationTests(modules.get(modules.size() - 1), suite(module, module.failsafe, unseen)));
            } else if (module.hasFailsafe) {
                unseen.add("Integration tests that Failsafe runs are not recorded. --integration-tests adds them.");
            }
            module.otherTestRuns.forEach(id -> unseen.add(
                    "Only the first run of tests in " + module.artifactId + " is recorded, and not '" + id + "'."));
        }
        return new Project(modules, List.copyOf(unseen));
    }

    /** They have a JVM of their own, so they are a module of their own, without main code. */
    private static ProjectModule integrationTests(ProjectModule of, @Nullable TestSuite tests) {
        SourceSet none = new SourceSet(
                of.name() + "-it", List.of(), List.of(), List.of(), of.main().compiler());
        return new ProjectModule(of.folder(), none, List.of(), List.of(), List.of(), List.of(), null, tests);
    }

    /** Generated sources are in the build's own folder. They are a library to Barbell. */
    static List<Path> written(List<String> folders, BuildDescription.Module module) {
        return paths(folders).stream()
                .filter(folder -> !folder.startsWith(module.buildFolder))
                .toList();
    }

    SourceSet mainOf(BuildDescription.Module module) throws IOException {
        return sourceSet(
                nameOf(module),
                module.compiler,
                written(module.sourceFolders, module),
                module.classes,
                module.javaModule);
    }

    /** Only for a module that is plainly compiled. */
    SourceSet testsOf(BuildDescription.Module module) throws IOException {
        return sourceSet(
                nameOf(module),
                module.testCompiler,
                written(module.testSourceFolders, module),
                module.testClasses,
                null);
    }

    private String nameOf(BuildDescription.Module module) {
        boolean unique = build.modules.stream()
                        .filter(other -> other.artifactId.equals(module.artifactId))
                        .count()
                == 1;
        return unique ? module.artifactId : module.groupId + "." + module.artifactId;
    }

    private static SourceSet sourceSet(
            String name,
            BuildDescription.Compiler compiler,
            List<Path> folders,
            String classes,
            @Nullable String javaModule)
            throws IOException {
        Language language = new Language(
                Language.parseLevel(compiler.level),
                compiler.options.contains("--enable-preview"),
                Path.of(compiler.javaHome));
        List<Path> classPath = new ArrayList<>(paths(compiler.classPath));
        classPath.remove(Path.of(classes));
        return new SourceSet(
                name,
                SourceFiles.inputs(folders, Charset.forName(compiler.encoding)),
                List.of(Path.of(classes)),
                classPath,
                new Javac(language, compiler.options, javaModule, paths(compiler.modulePath)));
    }

    private @Nullable TestSuite suite(BuildDescription.Module module, @Nullable Surefire surefire, Set<String> unseen)
            throws IOException, InterruptedException {

        if (surefire == null) {
            if (!SourceFiles.in(paths(module.testSourceFolders)).isEmpty()) {
                unseen.add("The build skips the tests of " + module.artifactId + ".");
            }
            return null;
        }
        JUnitJars junit = new JUnitJars(paths(surefire.classPath));
        unseen.addAll(junit.unseen());
        if (!junit.hasJUnit()) {
            return null;
        }
        List<Path> testClasses = List.of(Path.of(surefire.testClasses));
        TestJvm jvm = new TestJvm(
                Path.of(surefire.javaHome),
                surefire.jvmArguments,
                junit.completed(repository),
                TestJvm.Modules.NONE,
                Path.of(surefire.workingFolder),
                surefire.systemProperties,
                surefire.environment,
                surefire.junitParameters);
        if (surefire.testModule != null) {
            jvm = ModularTests.ofOwnModule(jvm, paths(surefire.modulePath), surefire.testModule, testClasses);
        } else if (module.javaModule != null && !surefire.modulePath.isEmpty()) {
            jvm = ModularTests.patchedInto(jvm, paths(surefire.modulePath), module.javaModule, testClasses);
        }
        TestSelection selection = new TestSelection(
                surefire.includes,
                surefire.excludes,
                new Choice(surefire.groups, surefire.excludedGroups),
                new Choice(surefire.engines, surefire.excludedEngines),
                surefire.runOrder.equals("alphabetical"));
        return new TestSuite(testClasses, selection, jvm, surefire.reruns, surefire.forks, surefire.reuseForks);
    }

    private static List<Path> paths(List<String> names) {
        return names.stream().map(name -> Path.of(name).normalize()).distinct().toList();
    }
}
