package dev.barbell.core.project;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;

/** What the command line hands to a workbench that it starts: the modules to make projects of. Paths are absolute. */
public record WorkspaceImport(List<Entry> projects, boolean recordAtOnce) {
    /** The system property that names the file. */
    public static final String PROPERTY = "dev.barbell.import";

    public record Entry(
            String name,
            String folder,
            String encoding,
            String compliance,
            boolean parameterNames,
            List<String> mainFolders,
            List<String> testFolders,
            List<String> generatedFolders,
            List<String> requiredProjects,
            List<String> libraries,
            Processors processors,
            TestLaunchSettings launch) {}

    /** The jars with annotation processors, and their {@code -A} options. */
    public record Processors(List<String> jars, Map<String, String> options) {
        public static final Processors NONE = new Processors(List.of(), Map.of());
    }

    /** Lombok is no processor in Eclipse, but an agent of its JVM. */
    public static boolean isLombok(String jar) {
        return FilenameUtils.getName(jar).matches("lombok(-\\d.*)?\\.jar");
    }

    public void write(Path file) throws IOException {
        Files.writeString(file, new Gson().toJson(this));
    }

    public static WorkspaceImport read(Path file) throws IOException {
        return new Gson().fromJson(Files.readString(file), WorkspaceImport.class);
    }
}
