package dev.barbell.protocol;

/** The messages of a campaign's JVM. After its {@link Request.Setup} it gets the sites, and then answers each run. */
public interface TrialMessages {
    final class Sites implements Message {
        public int[] variableOfSite = {};
        public int[] classOfVariable = {};
        public boolean sockets;
        public boolean showOutput;
    }

    /** How a corrupted variable keeps its fault. The probes have constants of the same names. */
    enum Keeping {
        ASSIGNED,
        FIELD,
        SUBSTITUTED
    }

    /** A golden run, or with a variable a trial. */
    final class Start implements Message {
        public static final int GOLDEN = -1;

        public String className = "";
        public String name = "";
        public String uniqueId = "";
        public long millis;
        /** The file that a golden run writes and a trial reads. */
        public String steps = "";

        public int variable = GOLDEN;
        public Keeping keeping = Keeping.ASSIGNED;
        public String variableClass = "";
        public String variableName = "";
        /** How many reads pass before the fault. */
        public long skippedReads;

        public long seed;
        public double chosen;
    }

    enum Ending {
        PASSED,
        FAILED,
        NOT_RUN,
        HUNG,
        OUT_OF_MEMORY,
        STACK_OVERFLOW,
        EXITED,
        SOCKET,
        /** Never sent: the JVM ended without a word. */
        DIED,
        /** Never sent: the JVM stopped answering. */
        SILENT
    }

    final class Answer implements Message {
        public Ending ending = Ending.NOT_RUN;
        /** Whether the JVM can go on to another run. */
        public boolean clean;
        /** Of a golden run: finds its test faster, or is empty. */
        public String uniqueId = "";
        /** Of a golden run: for each variable, the reads at which a fault can fall. */
        public long[] reads = {};
        /** Of a trial: negative if the fault never came, or the run differed before it. */
        public int site = -1;

        public long visit;
        public String fault = "";
        /** Whether the trace left the golden one. */
        public boolean parted;

        public int spatial;
        public int temporal;
    }
}
