package dev.barbell.core.change;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.io.ByteSource;
import dev.barbell.core.io.MapDiff;
import dev.barbell.core.project.TestPatterns;
import dev.barbell.core.store.AllowedPaths;
import dev.barbell.core.store.UnselectedTests;
import dev.barbell.model.change.Changes;
import dev.barbell.model.change.CurrentSources;
import dev.barbell.model.change.FileChange;
import dev.barbell.model.change.FileOutline;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.OutputDigests;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The project at one moment. docs/changes.md says what counts as changed. */
final class ProjectState implements CurrentSources {
    private final SourceDiffs diffs;
    private final WorkingTree tree;
    private final @Nullable BuildState built;
    private final List<Snapshot> snapshots;
    private final FileNames names;
    private final FileDigests files;
    private final AllowedPaths allowed;
    private final TestPatterns alwaysRun;
    private final Set<TestKey> unselected;
    private final Map<String, Optional<FileVersion>> atRevision = new HashMap<>();
    private final Map<String, Set<String>> differingFiles = new HashMap<>();
    private final Set<String> sinceRevision;
    private final Map<String, List<FileOutline>> byWord = new HashMap<>();

    /** The newest snapshot of today's files, Java sources aside. */
    private final Optional<Snapshot> sameBuild;

    /** {@code snapshots} are those of the recording, the newest last. */
    ProjectState(
            SourceDiffs diffs,
            WorkingTree tree,
            List<Snapshot> snapshots,
            @Nullable Revision since,
            @Nullable BuildState built)
            throws IOException {
        this.diffs = diffs;
        this.tree = tree;
        this.built = built;
        this.snapshots = snapshots;
        names = new FileNames(tree.root());
        files = new FileDigests(tree.root(), tree.settings());
        allowed = new AllowedPaths(tree.store());
        alwaysRun = new TestPatterns(tree.settings().alwaysRun(), List.of());
        unselected = new UnselectedTests(tree.store()).read();
        sinceRevision = since == null ? Set.of() : Sets.filter(since.changedPaths(), path -> !tree.ignores(path));
        for (String path : sinceRevision) {
            Optional<byte[]> bytes = since != null && tree.includes(path) ? since.read(path) : Optional.empty();
            atRevision.put(
                    path,
                    bytes.isEmpty()
                            ? Optional.empty()
                            : Optional.of(FileVersion.of(path, ByteSource.wrap(bytes.get()), tree.watched())));
        }
        List<Snapshot> alike = Lists.reverse(snapshots).stream()
                .filter(snapshot -> built == null
                        && snapshot.outputs() != null
                        && ownDiffering(snapshot).stream().allMatch(this::isJava))
                .toList();
        sameBuild = alike.stream()
                .filter(snapshot -> ownDiffering(snapshot).isEmpty())
                .findFirst()
                .or(() -> alike.stream().findFirst());
    }

    /** Without the files of the modules that the build had dropped by then. */
    private Set<String> differing(Snapshot recorded) {
        return differingFiles.computeIfAbsent(recorded.id(), id -> {
            List<Snapshot> later = snapshots.stream()
                    .dropWhile(snapshot -> !snapshot.id().equals(id))
                    .toList();
            return ImmutableSet.copyOf(Sets.filter(
                    MapDiff.keys(recorded.files(), tree.digests()),
                    path -> !tree.ignores(path)
                            && (later.isEmpty()
                                    || recorded.files().containsKey(path)
                                    || later.stream().anyMatch(snapshot -> snapshot.watches(path)))));
        });
    }

    /** Without the files of the modules that only other snapshots have. */
    private Set<String> ownDiffering(Snapshot recorded) {
        return Sets.filter(differing(recorded), recorded::watches);
    }

    private boolean isJava(String path) {
        return tree.watched().sourceFolderOf(path).isPresent();
    }

    @Override
    public Changes changesSince(Snapshot recorded) {
        OutputDigests before = recorded.outputs();
        OutputDigests after = built == null ? sameBuild.map(Snapshot::outputs).orElse(null) : built.outputs();
        boolean hasOutputs = before != null && after != null;
        boolean hasClasses = built != null
                || sameBuild
                        .filter(same -> hasOutputs && ownDiffering(same).isEmpty())
                        .isPresent();
        ChangesBuilder changes = new ChangesBuilder(tree, before, hasClasses ? after : null);
        // Any other file of the revision bears only on those who read it.
        for (String path : Sets.union(
                differing(recorded),
                Sets.filter(sinceRevision, path -> tree.includes(path) || WatchedFiles.isBuildFile(path)))) {
            boolean cameOrWent = !recorded.files().containsKey(path)
                    || tree.content(path).isEmpty()
                    || atRevision.getOrDefault(path, tree.content(path)).isEmpty();
            if (isJava(path)) {
                javaChange(path, recorded).ifPresent(file -> changes.addJava(file, cameOrWent));
            } else if (!hasOutputs
                    || isUnrecordedAtRevision(path, recorded)
                    || (built == null && !tree.includes(path))) {
                changes.addOther(path, cameOrWent);
            }
        }
        if (before != null && after != null) {
            changes.addResources(before, after);
            if (hasClasses) {
                changes.addClasses(before, after);
            }
        }
        return changes.toModel(hasClasses && (sinceRevision.isEmpty() || before == null));
    }

    /** The outputs then tell nothing of how it differs from the revision. */
    private boolean isUnrecordedAtRevision(String path, Snapshot recorded) {
        return sinceRevision.contains(path)
                && !atRevision
                        .getOrDefault(path, Optional.empty())
                        .filter(then -> then.digest().equals(recorded.files().get(path)))
                        .isPresent();
    }

    /** Both versions are measured from the recorded one, whose lines the counters know. */
    private Optional<FileChange> javaChange(String path, Snapshot recorded) {
        FileRole role = tree.watched().sourceFolderOf(path).orElseThrow().role();
        return Stream.concat(Stream.of(tree.content(path)), Stream.ofNullable(atRevision.get(path)))
                .flatMap(after -> diffs.change(path, role, recorded.files().get(path), after).stream())
                .reduce(FileChange::and);
    }

    @Override
    public boolean selects(TestKey test) {
        return !unselected.contains(test);
    }

    @Override
    public List<FileOutline> withWord(String word) {
        return byWord.computeIfAbsent(
                word,
                key -> tree.javaFiles()
                        // Searching is quicker than splitting every file into words.
                        .filter(content -> content.text().contains(word) && content.hasWord(word))
                        .map(FileVersion::outline)
                        .toList());
    }

    @Override
    public boolean differs(TestInput input, SuiteId suite) {
        return switch (input.kind()) {
            case FILE, PRESENCE, FOLDER, TREE -> !tree.settings().ignoresChangesTo(input.name()) && fileDiffers(input);
            default -> built != null && built.launchesOf(suite).stream().anyMatch(launch -> launch.differs(input));
        };
    }

    private boolean fileDiffers(TestInput input) {
        try {
            // Someone else's recording must not make Barbell read just any file.
            boolean mayRead = input.kind() == TestInput.Kind.PRESENCE
                    || allowed.has(names.fileOf(input.name()).toString());
            return !mayRead
                    || !files.of(input.kind(), input.name()).equals(input.digest())
                    || sinceRevision.stream().anyMatch(path -> bearsOn(path, input))
                    || (built == null && isUnbuiltCopy(input.name()));
        } catch (InvalidPathException noFileOfThisSystem) {
            return true;
        }
    }

    private boolean bearsOn(String path, TestInput input) {
        return switch (input.kind()) {
            case TREE -> names.fileOf(path).startsWith(names.fileOf(input.name()));
            case FOLDER -> ClassPathChanges.parentOf(path).equals(input.name());
            default ->
                path.equals(input.name())
                        || tree.watched()
                                .resourceName(path)
                                .filter(name -> input.name().endsWith("/" + name))
                                .isPresent();
        };
    }

    /** Gradle copies resources to a folder of their own, which shows an edit only after its next build. */
    private boolean isUnbuiltCopy(String path) {
        int start = path.indexOf("build/resources/");
        String source = start < 0
                ? ""
                : path.substring(0, start)
                        + path.substring(start).replaceFirst("build/resources/([^/]+)/", "src/$1/resources/");
        return tree.content(source).isPresent()
                && !files.of(TestInput.Kind.FILE, source).equals(files.of(TestInput.Kind.FILE, path));
    }

    @Override
    public boolean mayOverride(Snapshot recorded, Set<String> classes, String method) {
        OutputDigests outputs = built == null ? recorded.outputs() : built.outputs();
        return outputs == null || new LibraryOverrides(outputs).mayInclude(classes, method);
    }

    @Override
    public boolean alwaysRuns(TestMethod test) {
        return !alwaysRun.matchAll()
                && alwaysRun.matchClass(ShortNames.topLevel(test.className()))
                && alwaysRun.matchMethod(ShortNames.topLevel(test.className()), test.methodName());
    }
}
