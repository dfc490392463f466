package dev.barbell.maven.extension;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.SelectorUtils;
import org.codehaus.plexus.util.cli.CommandLineUtils;
import org.eclipse.aether.graph.Dependency;

/** Reads how Surefire would start a module's tests. */
final class SurefireReader {
    private final Configuration configuration;
    private final MavenSession session;
    private final MavenProject project;
    private final Artifacts artifacts;
    private final BuildDescription.Surefire surefire = new BuildDescription.Surefire();

    SurefireReader(Configuration configuration, MavenSession session, Artifacts artifacts) {
        this.configuration = configuration;
        this.session = session;
        this.artifacts = artifacts;
        project = session.getCurrentProject();
    }

    BuildDescription.Surefire read() throws Exception {
        surefire.javaHome = configuration.javaHome("jvm");
        surefire.workingFolder =
                configuration.file(configuration.text("workingDirectory")).getPath();
        surefire.testClasses =
                configuration.file(configuration.text("testClassesDirectory")).getPath();
        surefire.environment = configuration.map("environmentVariables");
        surefire.runOrder = configuration.text("runOrder");
        surefire.reruns = Integer.parseInt("0" + configuration.text("rerunFailingTestsCount"));
        surefire.forks = forks(configuration.text("forkCount"));
        surefire.reuseForks = !configuration.text("reuseForks").equals("false");
        readArguments();
        readProperties();
        readSelection();
        readPaths();
        return surefire;
    }

    private static int forks(String count) {
        boolean perCore = count.endsWith("C");
        double number = count.isEmpty() ? 1 : Double.parseDouble(count.replace("C", ""));
        return Math.max(1, (int) (perCore ? number * Runtime.getRuntime().availableProcessors() : number));
    }

    private void readArguments() throws Exception {
        if (!configuration.text("enableAssertions").equals("false")) {
            surefire.jvmArguments.add("-ea");
        }
        String line = configuration.text("argLine");
        Properties late = project.getModel().getProperties();
        for (String name : late.stringPropertyNames()) {
            line = line.replace("@{" + name + "}", late.getProperty(name));
        }
        Collections.addAll(surefire.jvmArguments, CommandLineUtils.translateCommandline(line.replaceAll("\\s", " ")));
    }

    private void readProperties() throws IOException {
        Map<String, String> properties = surefire.systemProperties;
        properties.putAll(configuration.map("systemProperties"));
        String file = configuration.text("systemPropertiesFile");
        if (configuration.file(file).isFile()) {
            Properties fromFile = new Properties();
            try (InputStream in = Files.newInputStream(configuration.file(file).toPath())) {
                fromFile.load(in);
            }
            putAll(fromFile, properties);
        }
        properties.putAll(configuration.map("systemPropertyVariables"));
        putAll(session.getUserProperties(), properties);
        properties.remove(BuildDescription.FILE_PROPERTY);
        properties.remove(BuildDescription.FAILSAFE_PROPERTY);
        properties.remove("maven.ext.class.path");
        properties.put("basedir", project.getBasedir().getAbsolutePath());
        properties.put("localRepository", session.getLocalRepository().getBasedir());

        Properties junit = new Properties();
        junit.load(new StringReader(configuration.map("properties").getOrDefault("configurationParameters", "")));
        putAll(junit, surefire.junitParameters);
    }

    private static void putAll(Properties from, Map<String, String> to) {
        from.stringPropertyNames().forEach(name -> to.put(name, from.getProperty(name)));
    }

    private void readSelection() throws IOException {
        if (configuration.text("test").isEmpty()) {
            surefire.includes = patterns("includes");
            surefire.excludes = patterns("excludes");
        } else {
            surefire.includes.add(configuration.text("test"));
            // The parameter overrides all patterns, the default exclusion too.
            surefire.excludes.add("");
        }
        surefire.groups = configuration.list("groups");
        surefire.excludedGroups = configuration.list("excludedGroups");
        surefire.engines = configuration.list("includeJUnit5Engines");
        surefire.excludedEngines = configuration.list("excludeJUnit5Engines");
    }

    private List<String> patterns(String parameter) throws IOException {
        List<String> patterns = configuration.list(parameter);
        File file = configuration.file(configuration.text(parameter + "File"));
        if (file.isFile()) {
            Files.readAllLines(file.toPath(), StandardCharsets.UTF_8).stream()
                    .map(String::trim)
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .forEach(patterns::add);
        }
        return patterns;
    }

    private void readPaths() throws Exception {
        String classes = project.getBuild().getOutputDirectory();
        Collections.addAll(surefire.classPath, surefire.testClasses, classes);
        List<String> excluded = configuration.list("classpathDependencyExcludes");
        for (Artifact artifact : project.getArtifacts()) {
            String name = artifact.getGroupId() + ":" + artifact.getArtifactId();
            if (artifact.getArtifactHandler().isAddedToClasspath()
                    && artifact.getFile() != null
                    && excluded.stream().noneMatch(pattern -> SelectorUtils.match(pattern, name))) {
                surefire.classPath.add(artifact.getFile().getPath());
            }
        }
        configuration
                .list("additionalClasspathElements")
                .forEach(element ->
                        surefire.classPath.add(configuration.file(element).getPath()));
        if (configuration.isTrue("useModulePath")) {
            surefire.testModule = JavaModules.nameIn(surefire.testClasses);
            surefire.modulePath = JavaModules.pathOf(
                    surefire.testModule == null ? classes : surefire.testClasses, surefire.classPath);
        }
        List<Dependency> engines = configuration.plugin().getDependencies().stream()
                .filter(each -> each.getArtifactId().endsWith("-engine"))
                .map(each -> artifacts.dependency(each.getGroupId(), each.getArtifactId(), "", each.getVersion()))
                .collect(Collectors.toList());
        if (!engines.isEmpty()) {
            surefire.classPath.addAll(artifacts.resolve(engines));
        }
    }
}
