package dev.barbell.protocol;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What a test JVM tells Barbell. */
public interface Report extends Message {
    /** The parent of an outermost node. */
    int NO_NODE = 0;

    /** The first words of a JVM that the build has started. It waits to hear whether to follow the tests. */
    final class Hello implements Report {
        public String suite = "";
        public long processId;
    }

    final class Launched implements Report {
        public Framework framework = Framework.PLATFORM;
        public String javaHome = "";
        public List<String> arguments = Collections.emptyList();
        public List<String> classPath = Collections.emptyList();
        public String workingFolder = "";
        public Map<String, String> properties = Collections.emptyMap();
        public Map<String, String> environment = Collections.emptyMap();
    }

    /** The JUnit Platform's configuration parameters, as far as the build has set them in its request. */
    final class Configured implements Report {
        public Map<String, String> parameters = Collections.emptyMap();
    }

    final class Observed implements Report {
        public LaunchTrait trait = LaunchTrait.FILTERED;
    }

    /** A few words at most. */
    final class Notice implements Report {
        public enum Kind {
            /** A test has written the file that the text names. */
            WRITTEN,
            /** The JVM waits to hear whether to go on. */
            BETWEEN_CLASSES,
            /** The runner has done what it was asked. */
            IDLE,
            /** The framework has failed, or Barbell's use of it. The text is the cause. */
            BROKEN
        }

        public Kind kind = Kind.IDLE;
        public String text = "";
    }

    /** Discovery runs code too: JUnit 4's parameters, and JUnit 3's constructors and suites. */
    final class Discovered implements Report {
        public List<String> roots = Collections.emptyList();
        public Interval before = new Interval();
    }

    /** Tests that could run. */
    final class Found implements Report {
        public List<DiscoveredTest> tests = Collections.emptyList();
        /** Whether they have come up only as their class runs. Otherwise the JVM waits to hear which to run. */
        public boolean late;
    }

    /** What a static initializer or a lazy singleton's branch has counted. */
    final class RanOnce implements Report {
        public int slot;
        public SlotCounts counts = new SlotCounts();
    }

    final class Started implements Report {
        public int node;
        public int parent;
        public NodeKind kind = NodeKind.ENGINE;
        /** The same when the node is run again after a failure. */
        public String id = "";
        /** The names of those below it, or of the one that it belongs to. */
        public List<String> tests = Collections.emptyList();

        public String displayName = "";
        public Interval before = new Interval();
    }

    final class Finished implements Report {
        public enum Ending {
            PASSED,
            ABORTED,
            FAILED
        }

        public int node;
        public Ending ending = Ending.PASSED;
        public String stackTrace = "";
        public boolean assertion;

        /** Whether the assertion has told the two values that follow. */
        public boolean compared;

        public String expected = "";
        public String actual = "";
        public Interval before = new Interval();
    }

    final class Skipped implements Report {
        public int parent;
        public String id = "";
        public List<String> tests = Collections.emptyList();
        /** As how many skipped tests Surefire would count them. */
        public int counted;

        public Interval before = new Interval();
    }
}
