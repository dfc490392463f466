package dev.barbell.agent;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;

/** How this JVM was launched. It is made before main starts, to tell what the build's own code then sets up. */
final class JvmLaunch {
    private static final String AGENT_JAR = "dev.barbell.agent.jar";

    private final Map<String, String> firstProperties = systemProperties();

    private static Map<String, String> systemProperties() {
        Map<String, String> properties = new TreeMap<>();
        System.getProperties()
                .stringPropertyNames()
                .forEach(name -> properties.put(name, System.getProperty(name, "")));
        return properties;
    }

    /** Those that have been set since the start. */
    Map<String, String> properties() {
        Map<String, String> properties = systemProperties();
        properties.entrySet().removeAll(firstProperties.entrySet());
        return properties;
    }

    /** Without the agent, and without those that a new JVM takes from the environment by itself. */
    List<String> arguments() {
        List<String> arguments =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        for (String variable : Arrays.asList("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")) {
            Arrays.stream(System.getenv().getOrDefault(variable, "").split("\\s+", -1))
                    .forEach(arguments::remove);
        }
        arguments.removeIf(argument ->
                argument.contains(AGENT_JAR) || argument.matches("-XX:CompileCommand=(quiet|\\w+,dev\\.barbell\\..*)"));
        return arguments;
    }

    /** The JVM's own, then that of any loader in which the build has put the framework. */
    List<String> classPath(ClassLoader frameworkLoader) throws IOException {
        Set<String> entries = new LinkedHashSet<>();
        // Java 8 adds an agent's jar to the property.
        String[] given = Arrays.stream(
                        firstProperties.getOrDefault("java.class.path", "").split(File.pathSeparator, -1))
                .filter(entry -> !entry.endsWith(AGENT_JAR))
                .toArray(String[]::new);
        for (String entry : given) {
            List<String> named = given.length == 1 ? namedInManifest(new File(entry)) : Collections.emptyList();
            if (!entry.isEmpty()) {
                entries.addAll(named.isEmpty() ? Collections.singleton(new File(entry).getAbsolutePath()) : named);
            }
        }
        ClassLoader loader = frameworkLoader;
        for (;
                loader instanceof URLClassLoader && loader != ClassLoader.getSystemClassLoader();
                loader = loader.getParent()) {
            for (URL url : ((URLClassLoader) loader).getURLs()) {
                entries.add(new File(URI.create(url.toString())).getPath());
            }
        }
        return new ArrayList<>(entries);
    }

    /** Surefire passes the class path as the manifest of a temporary jar. */
    private static List<String> namedInManifest(File file) throws IOException {
        List<String> entries = new ArrayList<>();
        if (file.isFile()) {
            try (JarFile jar = new JarFile(file)) {
                Manifest manifest = jar.getManifest();
                String path =
                        manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
                for (String entry : path == null ? new String[0] : path.trim().split(" +", -1)) {
                    entries.add(new File(file.toURI().resolve(entry)).getPath());
                }
            }
        }
        return entries;
    }
}
