package dev.barbell.core.change;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** The project's files at another time, as version control has them. Paths are relative to the project. */
public interface Revision {
    /** Those that have come, gone or changed since. */
    Set<String> changedPaths();

    /** As a checkout would have it. Nothing if the revision lacks it, or the clone its content. */
    Optional<byte[]> read(String path) throws IOException;
}
