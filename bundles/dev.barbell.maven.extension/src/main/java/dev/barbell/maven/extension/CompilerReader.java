package dev.barbell.maven.extension;

import java.io.File;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Turns the compiler plug-in's parameters into javac's options. */
final class CompilerReader {
    private final MojoConfiguration configuration;

    private final Artifacts artifacts;
    private final BuildDescription.Compiler compiler = new BuildDescription.Compiler();

    CompilerReader(MojoConfiguration configuration, Artifacts artifacts) {
        this.configuration = configuration;

        this.artifacts = artifacts;
    }

    BuildDescription.Compiler read(boolean ofTests) throws DependencyResolutionException {
        compiler.ofTests = ofTests;
        compiler.sourceFolders = configuration.list("compileSourceRoots");
        compiler.includes = configuration.list(ofTests ? "testIncludes" : "includes");
        compiler.excludes = configuration.list(ofTests ? "testExcludes" : "excludes");
        compiler.writesElsewhere =
                configuration.isTrue("multiReleaseOutput") || !configuration.isDefault("outputDirectory");
        compiler.javaHome = configuration.javaHome("executable");
        String encoding = configuration.text("encoding");
        compiler.encoding = encoding.isEmpty() ? Charset.defaultCharset().name() : encoding;

        readLevel();
        if (configuration.isTrue("debug")) {
            String level = configuration.text("debuglevel");
            compiler.options.add(level.isEmpty() ? "-g" : "-g:" + level);
        }
        addIf(configuration.isTrue("parameters"), "-parameters");
        addIf(configuration.isTrue("enablePreview"), "--enable-preview");
        addIf(configuration.isTrue("showDeprecation"), "-deprecation");
        addIf(configuration.isTrue("failOnWarning"), "-Werror");
        readProcessors();
        List<String> own = configuration.list("compilerArgs");
        own.add(setting("testCompilerArgument", "compilerArgument"));
        // Error Prone needs options of the JVM that only Maven's has.
        own.removeIf(option -> option.isEmpty() || option.matches("(?s)-J.*|-Xep.*|-Xplugin:ErrorProne.*"));
        compiler.options.addAll(own);
        return compiler;
    }

    /** Only the goal that compiles tests has the first parameter. */
    private String setting(String forTests, String general) {
        return configuration.text(configuration.text(forTests).isEmpty() ? general : forTests);
    }

    private void readLevel() {
        compiler.level = setting("testRelease", "release");
        if (!compiler.level.isEmpty()) {
            Collections.addAll(compiler.options, "--release", compiler.level);
            return;
        }
        compiler.level = setting("testSource", "source");
        addValue("-source", compiler.level);
        addValue("-target", setting("testTarget", "target"));
        if (compiler.level.isEmpty()) {
            compiler.level = System.getProperty("java.specification.version");
        }
    }

    private void readProcessors() throws DependencyResolutionException {
        String mode = configuration.text("proc");
        addIf(!mode.isEmpty(), "-proc:" + mode);
        addValue("-processor", String.join(",", configuration.list("annotationProcessors")));
        List<Dependency> processors = new ArrayList<>();
        for (Xpp3Dom path : configuration.node("annotationProcessorPaths").getChildren()) {
            processors.add(artifacts.dependency(
                    part(path, "groupId"), part(path, "artifactId"), part(path, "classifier"), part(path, "version")));
        }
        if (!processors.isEmpty()) {
            addValue("-processorpath", String.join(File.pathSeparator, artifacts.resolve(processors)));
        }
    }

    private String part(Xpp3Dom coordinates, String name) {
        return configuration.text(MojoConfiguration.child(coordinates, name));
    }

    private void addIf(boolean wanted, String option) {
        if (wanted) {
            compiler.options.add(option);
        }
    }

    private void addValue(String option, String value) {
        if (!value.isEmpty()) {
            Collections.addAll(compiler.options, option, value);
        }
    }
}
