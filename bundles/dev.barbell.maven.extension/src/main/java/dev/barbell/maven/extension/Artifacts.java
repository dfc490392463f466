package dev.barbell.maven.extension;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Resolves the jars that a plug-in's configuration names and the project does not depend on. */
final class Artifacts {
    private final RepositorySystem repositories;
    private final MavenSession session;

    Artifacts(RepositorySystem repositories, MavenSession session) {
        this.repositories = repositories;
        this.session = session;
    }

    /** With no version, the project's managed one. */
    Dependency dependency(String group, String artifact, String classifier, String version) {
        DependencyManagement managed = session.getCurrentProject().getDependencyManagement();
        String chosen = !version.isEmpty() || managed == null
                ? version
                : managed.getDependencies().stream()
                        .filter(each -> each.getGroupId().equals(group)
                                && each.getArtifactId().equals(artifact))
                        .map(org.apache.maven.model.Dependency::getVersion)
                        .findFirst()
                        .orElse(version);
        return new Dependency(new DefaultArtifact(group, artifact, classifier, "jar", chosen), "runtime");
    }

    /** With all that they depend on. */
    List<String> resolve(List<Dependency> dependencies) throws DependencyResolutionException {
        MavenProject project = session.getCurrentProject();
        CollectRequest request = new CollectRequest(dependencies, null, project.getRemoteProjectRepositories());
        return repositories
                .resolveDependencies(session.getRepositorySession(), new DependencyRequest(request, null))
                .getArtifactResults()
                .stream()
                .map(result -> result.getArtifact().getFile().getPath())
                .collect(Collectors.toList());
    }
}
