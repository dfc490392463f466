package dev.barbell.protocol;

import java.util.Collections;
import java.util.List;

/** The content of the file that the agent is started with, which is the same for all the JVMs of a run. */
public final class AgentSettings implements Message {
    public int port;
    public String token = "";
    public String root = "";
    public String runnerJar = "";
    /** Whether to switch off a framework's parallel mode. */
    public boolean serial;
    /** Whether to ask between classes whether to go on. */
    public boolean mayStop;

    public int counters;
    public List<ProjectClass> classes = Collections.emptyList();

    /** A class of the project, as its build compiled it. Several modules may each have one of a name. */
    public static final class ProjectClass implements Message {
        /** With slashes. */
        public String name = "";
        /** The agent swaps in {@code probedFile}, unless that is empty, only for bytes with this checksum. */
        public long checksum;

        public String probedFile = "";
    }
}
