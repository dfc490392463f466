package dev.barbell.core;

import dev.barbell.core.project.Settings;
import dev.barbell.core.run.PrioritizedRun;
import dev.barbell.core.run.RunRequest;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import java.io.Closeable;
import java.io.IOException;

/** The recording, read and analysed ahead of a run. It serves one run, and only while nothing else has been stored. */
record PreparedRun(RunRequest request, String stamp, Settings settings, Journal journal, PrioritizedRun run) {
    interface JournalSource {
        Journal open() throws IOException;
    }

    static PreparedRun of(ProjectSession session, RunRequest request, JournalSource journals) throws IOException {
        Store store = session.store();
        Settings settings = session.settings();
        Journal journal;
        String stamp;
        try (Closeable lock = store.lock()) {
            journal = journals.open();
            stamp = store.stamp();
        }
        PrioritizedRun run = new PrioritizedRun(store, settings, request, journal);
        run.prepareForChanges();
        return new PreparedRun(request, stamp, settings, journal, run);
    }

    /** The caller holds the store's lock. */
    boolean serves(RunRequest asked, ProjectSession session) throws IOException {
        return request.equals(asked)
                && settings.equals(session.settings())
                && stamp.equals(session.store().stamp());
    }
}
