package dev.barbell.model.change;

import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.util.List;
import java.util.Set;

/** Today's project, as far as it is known. */
public interface CurrentSources {
    Changes changesSince(Snapshot recorded);

    /** The Java files that have this word. It may be in a comment only. */
    List<FileOutline> withWord(String word);

    /** Whether an input of a test in this suite is known to have another digest today. */
    boolean differs(TestInput input, SuiteId suite);

    /** Whether the JDK or a library may call a method of this name in these top-level classes or their subclasses. */
    boolean mayOverride(Snapshot recorded, Set<String> classes, String method);

    /** Whether the project's settings make the test due in every run. */
    boolean alwaysRuns(TestMethod test);

    /** False if the build has left the test out when it was last searched for tests. */
    boolean selects(TestKey test);
}
