package dev.barbell.core;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.io.ScratchFolder;
import dev.barbell.core.io.UserCache;
import dev.barbell.core.mutation.MutationRequest;
import dev.barbell.core.mutation.MutationRun;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.run.RunRequest;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.change.FileChange;
import dev.barbell.model.recording.Recording;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs mutation tests on a session's project. */
public final class MutationOperations {
    private final ProjectSession session;
    private final BuildHost host;

    MutationOperations(ProjectSession session, BuildHost host) {
        this.session = session;
        this.host = host;
    }

    /** Brings the recording up to date, and then has PIT try the mutants that have no result yet. */
    public MutationRun.Summary mutate(MutationRequest request) throws IOException, InterruptedException {
        try (ScratchFolder scratch = ScratchFolder.create()) {
            TestOperations tests = session.tests(host).builtOnceIn(scratch);
            RecordingAnalysis analysis = tests.analysis(null);
            ChangeImpact impact = analysis.changes().scan(request.since());
            Set<String> edited = impact.files().stream().map(FileChange::path).collect(Collectors.toSet());
            Recording recording = analysis.recording();
            if (needsRefresh(recording, request.since() == null ? impact : analysis.impact())) {
                tests.run(RunRequest.of(OrderRequest.USUAL, RunRequest.Flag.REFRESH));
                recording = session.store().read().orElseThrow();
            }
            try (Closeable lock = session.lock()) {
                Path log = new UserCache(session.root()).newLog("pit.log", scratch.folder());
                return new MutationRun(session.store(), recording, log)
                        .run(request, edited, tests.projectWithSuites(scratch.folder()), scratch.folder(), host);
            }
        }
    }

    /** Whether a file has changed, or a test has failed and may pass by now. */
    private static boolean needsRefresh(Recording recording, ChangeImpact impact) {
        return !recording.run().complete()
                || impact.isStale()
                || recording.tests().stream()
                        .anyMatch(test -> !test.isKnownToPass()
                                || impact.on(test.test()).affected()
                                || impact.on(test.test()).outdated());
    }
}
