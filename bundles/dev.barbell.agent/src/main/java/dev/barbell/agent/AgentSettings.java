package dev.barbell.agent;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the controller's AgentSetup has written for all the JVMs of a run. */
final class AgentSettings {
    /** A class of the project, as its build compiled it. */
    static final class ProjectClass {
        final long checksum;

        /** The class file with probes, or empty. */
        final String probedFile;

        ProjectClass(long checksum, String probedFile) {
            this.checksum = checksum;
            this.probedFile = probedFile;
        }
    }

    final int port;
    final String token;
    final File root;
    final File runnerJar;
    final boolean serial;
    final boolean mayStop;
    final int counters;

    /** By their names with slashes. Several modules may each have a class of one name. */
    final Map<String, List<ProjectClass>> classes = new HashMap<>();

    AgentSettings(File file) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(file)))) {
            port = in.readInt();
            token = in.readUTF();
            root = new File(in.readUTF());
            runnerJar = new File(in.readUTF());
            serial = in.readBoolean();
            mayStop = in.readBoolean();
            counters = in.readInt();
            for (int left = in.readInt(); left > 0; left--) {
                classes.computeIfAbsent(in.readUTF(), name -> new ArrayList<>(1))
                        .add(new ProjectClass(in.readLong(), in.readUTF()));
            }
        }
    }
}
