package dev.barbell.core.change;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.SourceFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Where the checked-out branch has left a revision, as the user's own {@code git} sees it. */
public final class GitRevision implements Revision {
    private static final String SUBMODULE = "160000";

    /** A file at a commit. {@code path} is relative to the repository's {@code top}. */
    private record Location(Path top, String commit, String path) {}

    private final Path root;

    /** Absent for a file that the commit lacks. */
    private final Map<String, Optional<Location>> changed = new TreeMap<>();

    private GitRevision(Path root) {
        this.root = root;
    }

    /** Nothing if there is no Git or no repository, or if that lacks the revision, as a shallow clone may. */
    public static Optional<Revision> find(Path root, String name) throws IOException {
        Optional<Path> top = text(root, "rev-parse", "--show-cdup")
                .map(up -> root.resolve(up).normalize());
        Optional<String> commit = commitOf(root, name);
        if (top.isEmpty() || commit.isEmpty()) {
            return Optional.empty();
        }
        // A shallow clone may have both ends, and not where they part.
        String base = text(root, "merge-base", "HEAD", commit.get()).orElse(commit.get());
        GitRevision revision = new GitRevision(root);
        return revision.compare(top.get(), base) ? Optional.of(revision) : Optional.empty();
    }

    public static boolean exists(Path root, String name) throws IOException {
        return commitOf(root, name).isPresent();
    }

    private static Optional<String> commitOf(Path root, String name) throws IOException {
        return name.startsWith("-")
                ? Optional.empty()
                : text(root, "rev-parse", "--verify", "--quiet", name + "^{commit}");
    }

    /** As {@link #find}, or an InputException that says why there is none. */
    public static Revision require(Path root, String name) throws IOException {
        Optional<Revision> found = find(root, name);
        if (found.isPresent() && text(root, "merge-base", "HEAD", name).isEmpty()) {
            throw new InputException(
                    "This clone does not have where the branch left '" + name
                            + "', so Barbell cannot tell which lines it has changed. Fetch more history, as with 'git fetch --unshallow'.");
        } else if (found.isPresent()) {
            return found.get();
        } else if (text(root, "--version").isEmpty()) {
            throw new InputException(
                    "Git is not on the path, so Barbell cannot tell which lines have changed. Install it.");
        } else if (text(root, "rev-parse", "--git-dir").isEmpty()) {
            throw new InputException(
                    "The project is not in a Git repository, so Barbell cannot tell which lines have changed. Ask for all the code instead.");
        }
        throw new InputException("Git has no revision '" + name
                + "' here. Check the name. In a shallow clone, fetch that revision first.");
    }

    /** Returns false if the clone lacks what that takes. */
    private boolean compare(Path top, String commit) throws IOException {
        Optional<String> diff = text(
                top, "diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none", commit, "--");
        Optional<String> untracked = text(top, "ls-files", "-z", "--others", "--exclude-standard");
        if (diff.isEmpty() || untracked.isEmpty()) {
            return false;
        }
        fields(untracked.get()).forEach(path -> add(top, path, Optional.empty()));
        for (List<String> entry : Lists.partition(fields(diff.get()), 2)) {
            // As in ":100644 100644 <old object> <new object> M".
            List<String> status = Splitter.on(' ').splitToList(entry.get(0).substring(1));
            String path = entry.get(1);
            if (status.subList(0, 2).contains(SUBMODULE)) {
                compareSubmodule(top.resolve(path), status.get(2));
            } else {
                add(top, path, Optional.of(new Location(top, commit, path)));
            }
        }
        return true;
    }

    private void compareSubmodule(Path folder, String commit) throws IOException {
        if (Files.exists(folder.resolve(".git")) && !compare(folder, commit)) {
            fields(text(folder, "ls-files", "-z").orElse("")).forEach(path -> add(folder, path, Optional.empty()));
        }
    }

    private void add(Path top, String path, Optional<Location> location) {
        changed.put(SourceFiles.relative(root, top.resolve(path)), location);
    }

    private static List<String> fields(String output) {
        return Splitter.on('\0').omitEmptyStrings().splitToList(output);
    }

    @Override
    public Set<String> changedPaths() {
        return changed.keySet();
    }

    @Override
    public Optional<byte[]> read(String path) throws IOException {
        Location file = changed.getOrDefault(path, Optional.empty()).orElse(null);
        return file == null
                ? Optional.empty()
                : git(file.top(), "cat-file", "--filters", file.commit() + ":" + file.path());
    }

    private static Optional<String> text(Path folder, String... arguments) throws IOException {
        return git(folder, arguments).map(bytes -> new String(bytes, StandardCharsets.UTF_8).strip());
    }

    /** Nothing if it fails. */
    private static Optional<byte[]> git(Path folder, String... arguments) throws IOException {
        ProcessBuilder command = new ProcessBuilder(Lists.asList("git", "--no-optional-locks", arguments))
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        command.environment().put("GIT_TERMINAL_PROMPT", "0");
        Process process;
        try {
            process = command.start();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
        try (InputStream output = process.getInputStream()) {
            byte[] bytes = output.readAllBytes();
            return process.onExit().join().exitValue() == 0 ? Optional.of(bytes) : Optional.empty();
        }
    }
}
