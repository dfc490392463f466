package dev.barbell.core.change;

import java.io.IOException;
import java.util.Map;
import java.util.function.Predicate;

/** The project's files at another time, as version control has them. */
public interface Revision {
    /** By their paths, which are relative to the project. */
    Map<String, byte[]> files(Predicate<String> wanted) throws IOException;
}
