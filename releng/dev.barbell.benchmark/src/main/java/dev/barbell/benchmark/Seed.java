package dev.barbell.benchmark;

import java.io.IOException;
import java.util.Locale;
import java.util.Map;

/** An edit that is meant to make a test fail. {@code files} has the new contents, by path. */
record Seed(Kind kind, Map<String, byte[]> files) {
    enum Kind {
        REVERTED_FIX,
        STATEMENT,
        TEST_HELPER,
        RESOURCE,
        DEPENDENCY;

        String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /** Closing the result undoes it. */
    Edits applyTo(GitClone clone) throws IOException {
        Edits edits = new Edits();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            edits.write(clone.folder().resolve(file.getKey()), file.getValue());
        }
        return edits;
    }
}
