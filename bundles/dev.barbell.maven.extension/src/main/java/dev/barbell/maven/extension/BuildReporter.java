package dev.barbell.maven.extension;

import com.google.gson.Gson;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.inject.Inject;
import javax.inject.Named;
import javax.inject.Singleton;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.PlexusContainer;
import org.codehaus.plexus.component.repository.exception.ComponentLookupException;

/** Describes the build once it has compiled the tests. By then plug-ins have added their source folders. */
@Named("barbell")
@Singleton
public final class BuildReporter extends AbstractMavenLifecycleParticipant {
    private final CompilerListener compilers;

    private final PlexusContainer container;

    @Inject
    public BuildReporter(CompilerListener compilers, PlexusContainer container) {
        this.compilers = compilers;
        this.container = container;
    }

    static String nameOf(MavenSession session, MavenProject project) {
        long namesakes = session.getAllProjects().stream()
                .filter(other -> other.getArtifactId().equals(project.getArtifactId()))
                .count();
        return namesakes > 1 ? project.getGroupId() + "." + project.getArtifactId() : project.getArtifactId();
    }

    /** False for a module that is built only because one in the user's folder needs it. */
    static boolean isAskedFor(MavenSession session, MavenProject project) {
        String folder = session.getUserProperties().getProperty(BuildDescription.FOLDER_PROPERTY);
        return folder == null || project.getBasedir().toPath().startsWith(folder);
    }

    @Override
    public void afterProjectsRead(MavenSession session) {
        Set<MavenProject> needed = new HashSet<>();
        for (MavenProject project : session.getProjects()) {
            if (isAskedFor(session, project)) {
                needed.add(project);
                needed.addAll(session.getProjectDependencyGraph().getUpstreamProjects(project, true));
            }
        }
        if (needed.size() < session.getProjects().size()) {
            session.setProjects(
                    session.getProjects().stream().filter(needed::contains).collect(Collectors.toList()));
        }
    }

    @Override
    public void afterSessionEnd(MavenSession session) throws MavenExecutionException {
        String file = session.getUserProperties().getProperty(BuildDescription.FILE_PROPERTY);
        if (file == null || session.getResult().hasExceptions()) {
            return;
        }
        BuildDescription build = new BuildDescription();
        build.localRepository = session.getLocalRepository().getBasedir();
        Stream.of(
                        session.getRequest().getUserSettingsFile(),
                        session.getRequest().getGlobalSettingsFile())
                .filter(Objects::nonNull)
                .forEach(settings -> build.settingsFiles.add(settings.getPath()));
        try {
            for (MavenProject project : session.getProjects()) {
                describe(session, project, build);
            }
            Files.write(Paths.get(file), new Gson().toJson(build).getBytes(StandardCharsets.UTF_8));
        } catch (Exception e) {
            throw new MavenExecutionException("Barbell cannot read the build's configuration: " + e, e);
        }
        try {
            new PausedTestPhase(session, container).runIfAskedFor();
        } catch (IOException | ComponentLookupException e) {
            throw new MavenExecutionException("Barbell cannot go on to the tests: " + e, e);
        }
    }

    private void describe(MavenSession session, MavenProject project, BuildDescription build) throws Exception {
        if (project.getPackaging().equals("pom") && !new File(project.getBuild().getTestOutputDirectory()).exists()) {
            return;
        }
        // The project shows only the dependencies that its last plug-in has asked for, which may be none.
        project.setArtifactFilter(artifact -> true);
        String classes = project.getBuild().getOutputDirectory();
        BuildDescription.Module module = new BuildDescription.Module();
        module.name = nameOf(session, project);
        module.folder = project.getBasedir().getPath();
        module.buildFolder = project.getBuild().getDirectory();
        module.classes.add(classes);
        module.testClasses.add(project.getBuild().getTestOutputDirectory());
        module.testClassPath = asFolders(session, project.getTestClasspathElements());
        module.sourceFolders = project.getCompileSourceRoots();
        module.testSourceFolders = project.getTestCompileSourceRoots();
        build.leavesOutFailsafe |= project.getPlugin("org.apache.maven.plugins:maven-failsafe-plugin") != null
                && !session.getGoals().contains("package");
        Stream.concat(project.getResources().stream(), project.getTestResources().stream())
                .forEach(resource -> module.resourceFolders.add(project.getBasedir()
                        .toPath()
                        .resolve(resource.getDirectory())
                        .toString()));
        for (MavenProject each = project; each != null && each.getFile() != null; each = each.getParent()) {
            module.poms.add(each.getFile().getPath());
        }
        compilers.of(project).describe(module);
        module.javaModule = JavaModules.nameIn(classes);

        module.compiler.classPath = asFolders(session, project.getCompileClasspathElements());
        module.compiler.modulePath = JavaModules.pathOf(classes, module.compiler.classPath);
        module.testCompiler.classPath = module.testClassPath;
        build.modules.add(module);
    }

    /** A module that has been packaged is still no library. */
    private static List<String> asFolders(MavenSession session, List<String> classPath) {
        Map<String, String> folders = new HashMap<>();
        for (MavenProject project : session.getProjects()) {
            folders.put(
                    String.valueOf(project.getArtifact().getFile()),
                    project.getBuild().getOutputDirectory());
            project.getAttachedArtifacts().stream()
                    .filter(artifact -> "tests".equals(artifact.getClassifier()))
                    .forEach(artifact -> folders.put(
                            String.valueOf(artifact.getFile()),
                            project.getBuild().getTestOutputDirectory()));
        }
        return classPath.stream()
                .map(entry -> folders.getOrDefault(entry, entry))
                .collect(Collectors.toList());
    }
}
