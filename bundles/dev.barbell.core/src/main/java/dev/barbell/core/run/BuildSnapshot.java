package dev.barbell.core.run;

import com.google.common.collect.Lists;
import dev.barbell.core.change.BuildOutputs;
import dev.barbell.core.change.BuildState;
import dev.barbell.core.change.InputDigests;
import dev.barbell.core.change.WatchedFiles;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.store.AllowedPaths;
import dev.barbell.core.store.CacheSignature;
import dev.barbell.core.store.Journal;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.OutputDigests;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.source.InstrumentedProgram;
import dev.barbell.source.Instrumenter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files of a project that has just been built and what the build has made of them, as a run will name them. */
final class BuildSnapshot {
    private final Path root;
    private final RunContext plain;
    private final WorkingTree tree;
    private final Snapshot snapshot;
    private boolean isStored;

    private final InputDigests inputs;

    /**
     * {@code scanned} is used if it watches the same files, and classes that are as in {@code recorded} are not parsed
     * again.
     */
    BuildSnapshot(RunContext plain, SuiteRoutes suites, @Nullable WorkingTree scanned, Optional<Recording> recorded)
            throws IOException {
        root = plain.root();
        this.plain = plain;
        WatchedFiles watched = WatchedFiles.of(root, plain.project());
        new AllowedPaths(plain.store()).extendTo(Lists.transform(watched.folders(), Snapshot.Folder::path));
        tree = scanned != null && scanned.watched().equals(watched)
                ? scanned
                : new WorkingTree(plain.store(), watched).scan();
        inputs = new InputDigests(plain);
        suites.jvms().forEach(inputs::launched);
        OutputDigests outputs = BuildOutputs.of(
                plain.project(),
                recorded.stream()
                        .flatMap(recording -> recording.snapshots().values().stream())
                        .map(Snapshot::outputs)
                        .filter(Objects::nonNull)
                        .toList());
        snapshot = tree.snapshot(
                outputs,
                // A build's test classes are its own to say, and may not be known yet.
                suites.replayable().stream()
                        .filter(suite -> suite.launch() == null)
                        .flatMap(suite -> suite.classes().stream())
                        .toList());
    }

    Snapshot snapshot() {
        return snapshot;
    }

    /** The same for equal sources, whatever the build makes of them. */
    String sourcesId() {
        return tree.id();
    }

    InputDigests inputs() {
        return inputs;
    }

    /** With the launches that are known by now. */
    BuildState built() {
        return new BuildState(
                Objects.requireNonNull(snapshot.outputs()),
                inputs.launches(),
                plain.project().names());
    }

    /** For the end of a run. The build may have compiled an edit in its test step, and the tests then ran on that. */
    void settle(Journal journal) throws IOException {
        inputs.allowOutsideFiles();
        if (isStored) {
            OutputDigests outputs = Objects.requireNonNull(snapshot.outputs());
            OutputDigests steady =
                    BuildOutputs.whereSteady(outputs, BuildOutputs.of(plain.project(), List.of(outputs)));
            if (!steady.equals(outputs)) {
                journal.add(snapshot.with(steady));
            }
        }
    }

    /** Files that are as they were in {@code known} are not parsed again. */
    InstrumentedProgram instrument(Collection<Program> known, boolean states) throws IOException, InterruptedException {
        CacheSignature cache = new CacheSignature(plain.store().probedClasses());
        cache.clearIfBroken();
        Instrumenter instrumenter = new Instrumenter(
                root, cache.sealed(), plain.scratch(), plain.jars().probes());
        InstrumentedProgram probed =
                new InstrumentationStep(plain.host().progress()).of(plain.project(), instrumenter, known);
        cache.put();
        return states ? probed.withStates(plain.scratch()) : probed;
    }

    Recording.Run runOn(Program program, List<String> unseen) throws IOException {
        List<String> folders = plain.project().sourceFolders().stream()
                .map(folder -> SourceFiles.relative(root, folder))
                .toList();
        return new Recording.Run(
                program.version(), snapshot.id(), folders, SourceFiles.digest(root, folders), unseen, false);
    }

    void addTo(Journal journal) {
        tree.storeTexts();
        journal.add(snapshot);
        isStored = true;
    }
}
