package dev.barbell.maven.extension;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** The parameters of one plug-in execution, with the values that the plug-in would get. Absent ones are empty. */
final class MojoConfiguration {
    private final MavenSession session;
    private final MojoExecution execution;
    private final ToolchainManager toolchains;
    private final PluginParameterExpressionEvaluator evaluator;

    MojoConfiguration(MavenSession session, MojoExecution execution, ToolchainManager toolchains) {
        this.session = session;
        this.execution = execution;
        this.toolchains = toolchains;
        evaluator = new PluginParameterExpressionEvaluator(session, execution);
    }

    /** The parameters that the POM or a property gives another value than their default. */
    List<String> namesSet() {
        return Arrays.stream(execution.getConfiguration().getChildren())
                .filter(node -> node.getChildCount() > 0
                        || (node.getValue() != null
                                && value(node) instanceof String
                                && !text(node).isEmpty()
                                && !text(node).equals(defaultOf(node))))
                .map(Xpp3Dom::getName)
                .collect(Collectors.toList());
    }

    boolean isDefault(String name) {
        return text(name).equals(defaultOf(node(name)));
    }

    private String defaultOf(Xpp3Dom node) {
        Xpp3Dom unset = new Xpp3Dom(node.getName());
        unset.setValue(node.getAttribute("default-value"));
        return text(unset);
    }

    Xpp3Dom node(String name) {
        return child(execution.getConfiguration(), name);
    }

    static Xpp3Dom child(Xpp3Dom parent, String name) {
        return parent.getChild(name) == null ? new Xpp3Dom(name) : parent.getChild(name);
    }

    String text(String name) {
        return text(node(name));
    }

    String text(Xpp3Dom node) {
        Object value = value(node);
        return value == null ? "" : value.toString().trim();
    }

    private @Nullable Object value(Xpp3Dom node) {
        try {
            Object value = node.getValue() == null ? null : evaluator.evaluate(node.getValue());
            return value != null ? value : evaluator.evaluate(node.getAttribute("default-value"));
        } catch (ExpressionEvaluationException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    boolean isTrue(String name) {
        return Boolean.parseBoolean(text(name));
    }

    /** Its child elements, or its text split at commas. */
    List<String> list(String name) {
        Xpp3Dom node = node(name);
        List<String> items = new ArrayList<>();
        if (node.getChildCount() > 0) {
            Arrays.stream(node.getChildren()).forEach(child -> items.add(text(child)));
        } else if (!(value(node) instanceof Collection)) {
            Arrays.stream(text(node).split(",", -1)).forEach(item -> items.add(item.trim()));
        }
        items.removeIf(String::isEmpty);
        return items;
    }

    /** Takes both {@code <key>value</key>} and {@code <property>} with a name and a value. */
    Map<String, String> map(String name) {
        Map<String, String> entries = new LinkedHashMap<>();
        for (Xpp3Dom child : node(name).getChildren()) {
            if (child.getChild("name") != null) {
                entries.put(text(child.getChild("name")), text(child(child, "value")));
            } else {
                entries.put(child.getName(), text(child));
            }
        }
        return entries;
    }

    /** The JDK of the executable that the parameter names, or else of the toolchain, or else Maven's own. */
    String javaHome(String executableParameter) {
        String executable = text(executableParameter);
        if (!new File(executable).isAbsolute()) {
            Map<String, String> wanted = map("jdkToolchain");
            Toolchain toolchain = wanted.isEmpty()
                    ? toolchains.getToolchainFromBuildContext("jdk", session)
                    : toolchains.getToolchains(session, "jdk", wanted).stream()
                            .findFirst()
                            .orElse(null);
            if (toolchain == null) {
                return System.getProperty("java.home");
            }
            executable = toolchain.findTool("java");
        }
        try {
            return new File(executable).getCanonicalFile().getParentFile().getParent();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
