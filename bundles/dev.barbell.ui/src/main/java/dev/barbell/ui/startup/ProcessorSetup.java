package dev.barbell.ui.startup;

import com.google.common.xml.XmlEscapers;
import dev.barbell.core.project.WorkspaceImport;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ProjectScope;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.jdt.core.JavaCore;
import org.osgi.service.prefs.BackingStoreException;

/**
 * Switches a project's annotation processors on through JDT's files, as not every Eclipse has the bundle for its API.
 */
final class ProcessorSetup {
    private static final String APT = "org.eclipse.jdt.apt.";

    private ProcessorSetup() {}

    /** Returns the compiler's options for them. */
    static Map<String, String> apply(IProject project, WorkspaceImport.Processors processors, String outputFolder)
            throws CoreException {
        boolean any = !processors.jars().isEmpty();
        IEclipsePreferences preferences = new ProjectScope(project).getNode(APT + "core");
        try {
            preferences.clear();
            if (any) {
                preferences.putBoolean(APT + "aptEnabled", true);
                preferences.put(APT + "genSrcDir", outputFolder + "/generated");
                preferences.put(APT + "genTestSrcDir", outputFolder + "/generated-tests");
                processors.options().forEach((name, value) -> preferences.put(APT + "processorOptions/" + name, value));
                writeFactoryPath(project, processors.jars());
            }
            preferences.flush();
        } catch (BackingStoreException e) {
            throw new CoreException(Status.error("Cannot save the settings of " + project.getName() + ".", e));
        }
        return Map.of("org.eclipse.jdt.core.compiler.processAnnotations", any ? JavaCore.ENABLED : JavaCore.DISABLED);
    }

    private static void writeFactoryPath(IProject project, List<String> jars) throws CoreException {
        String entries = jars.stream()
                .map(jar -> "  <factorypathentry kind=\"EXTJAR\" id=\""
                        + XmlEscapers.xmlAttributeEscaper().escape(jar)
                        + "\" enabled=\"true\" runInBatchMode=\"false\"/>\n")
                .collect(Collectors.joining());
        project.getFile(".factorypath")
                .write(
                        ("<factorypath>\n" + entries + "</factorypath>\n").getBytes(StandardCharsets.UTF_8),
                        true,
                        false,
                        false,
                        null);
    }
}
