package dev.barbell.core.jvm;

import com.google.common.hash.Hashing;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.protocol.AgentSettings;
import dev.barbell.source.InstrumentedProgram;
import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Lists the classes in a project's output folders, which the agent gives probes. */
final class ProjectClasses {
    private ProjectClasses() {}

    static List<AgentSettings.ProjectClass> of(Project project, InstrumentedProgram program) throws IOException {
        List<AgentSettings.ProjectClass> all = new ArrayList<>();
        for (ProjectModule module : project.modules()) {
            ClassFiles main = ClassFiles.in(module.main().classes());
            for (String name : main.names()) {
                AgentSettings.ProjectClass entry = named(name);
                Path probed = ClassFiles.pathOf(program.classesOf(module.name()), name);
                if (Files.exists(probed)) {
                    entry.checksum = Hashing.crc32()
                            .hashBytes(main.read(name).orElseThrow())
                            .padToLong();
                    entry.probedFile = probed.toString();
                }
                all.add(entry);
            }
        }
        ClassFiles.in(project.testClasses()).names().forEach(name -> all.add(named(name)));
        return all;
    }

    private static AgentSettings.ProjectClass named(String className) {
        AgentSettings.ProjectClass entry = new AgentSettings.ProjectClass();
        entry.name = className.replace('.', '/');
        return entry;
    }
}
