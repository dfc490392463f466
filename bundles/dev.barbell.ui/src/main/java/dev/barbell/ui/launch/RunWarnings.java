package dev.barbell.ui.launch;

import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildFolders;
import dev.barbell.core.project.BuildScripts;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.model.program.ShortNames;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.workspace.ProjectSessions;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.core.IJavaProject;

/** The reasons why a green run in the workbench may not mean a green build. */
record RunWarnings(WorkspaceBuild build) {
    /** In sentences, each with its next step. */
    List<String> before() throws CoreException, IOException {
        List<String> warnings = new ArrayList<>();
        missingModule()
                .ifPresent(folder -> warnings.add("The recording has code in " + folder
                        + ", which is in no open project, so its tests did not run. Open or import that module."));
        Optional<Path> sinceImport = Optional.empty();
        boolean followsBuild = false;
        for (IJavaProject member : build.members()) {
            Optional<Path> changed =
                    InheritedSettings.scriptsAtImport(member.getProject()).flatMap(BuildScripts::changed);
            sinceImport = sinceImport.or(() -> changed);
            followsBuild |=
                    InheritedSettings.junitLaunchOf(member.getElementName()).isEmpty();
        }
        if (sinceImport.isPresent()) {
            warnings.add(
                    nameOf(sinceImport.get())
                            + " has changed since the import, so the tests may not have the build's libraries and settings. Start 'barbell ide' again.");
        } else if (followsBuild) {
            ProjectSessions.of(build)
                    .scriptChangedSinceLaunches()
                    .ifPresent(
                            script -> warnings.add(
                                    nameOf(script)
                                            + " has changed since Barbell saw how the build starts the tests, so their settings may be old. Run 'barbell run --affected' once, or put the settings into a JUnit launch."));
        }
        return warnings;
    }

    /**
     * For a run that has no failure of its own, and that a budget has cut short. {@code inScope} takes top-level
     * classes.
     */
    Optional<String> onFailuresLeftOut(Predicate<String> inScope) throws IOException {
        return ProjectSessions.of(build).storedAnalysis(Progress.SILENT).stream()
                .flatMap(analysis -> analysis.recording().tests().stream())
                .filter(test -> test.result().history().failedLast()
                        && inScope.test(ShortNames.topLevel(test.test().className())))
                .findFirst()
                .map(test -> ShortNames.withoutPackages(test.test().name())
                        + " failed last time, and did not fit the budget. Run it, or raise the budget.");
    }

    /** A source folder of the recording that still exists, below the build's top and outside all open projects. */
    Optional<String> missingModule() throws CoreException, IOException {
        List<Path> open = new ArrayList<>();
        for (IJavaProject project : build.withRequired()) {
            open.add(WorkspaceBuild.folderOf(project));
        }

        return ProjectSessions.of(build).storedAnalysis(Progress.SILENT).stream()
                .flatMap(analysis -> analysis.recording().run().sourceRoots().stream())
                .filter(name -> {
                    Path folder = build.root().resolve(name).normalize();
                    return folder.startsWith(build.root())
                            && Files.isDirectory(folder)
                            && !isInOpenProject(folder, open);
                })
                .findFirst();
    }

    /** The project of a build's top folder does not have the code of the modules below it. */
    private static boolean isInOpenProject(Path sources, List<Path> open) {
        return Stream.iterate(sources, Objects::nonNull, Path::getParent)
                .filter(folder -> open.contains(folder) || BuildFolders.hasScript(folder))
                .findFirst()
                .filter(open::contains)
                .isPresent();
    }

    static void show(List<String> warnings, JUnitViewFeed feed) {
        if (!warnings.isEmpty()) {
            feed.doubt();
            ErrorDialogs.show(String.join("\n\n", warnings));
        }
    }

    private String nameOf(Path script) {
        return SourceFiles.relative(build.root(), script);
    }
}
