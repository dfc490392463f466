package dev.barbell.core;

import dev.barbell.core.project.BuildHost;
import dev.barbell.core.run.RunReport;
import java.io.IOException;

/** Follows the rounds of a {@link WatchLoop}. One call ends before the next starts. */
public interface WatchListener {
    /** Returns the host for that round. It ends with one of the next three calls. */
    BuildHost started() throws IOException;

    void finished(RunReport report);

    /** The round has no verdict, as when the code does not compile. It may also follow one that is in doubt. */
    void problem(String message);

    void cancelled();

    /** All saves so far have been dealt with, and the project is not locked. */
    void idle();
}
