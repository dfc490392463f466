package dev.barbell.core.store;

import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.ProjectBusyException;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.core.io.ExclusiveLock;
import dev.barbell.model.recording.Recording;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipException;

/**
 * A project's {@code .barbell} folder. The recording is a snapshot, which is only ever replaced whole, and a journal of
 * the run since then, which only grows. Reading needs no lock.
 */
public final class Store {
    public static final String FOLDER = ".barbell";
    public static final String SHARD_SUFFIX = ".shard";

    private final Path root;
    private final Path folder;

    public Store(Path root) {
        this.root = root;
        folder = root.resolve(FOLDER);
    }

    /** The project's folder. */
    public Path root() {
        return root;
    }

    Path snapshot() {
        return folder.resolve("recording.gz");
    }

    Path journal() {
        return folder.resolve("journal");
    }

    Path buildFailures() {
        return folder.resolve("build-failures.json");
    }

    Path lastRun() {
        return folder.resolve("last-run.json");
    }

    Path unselectedTests() {
        return folder.resolve("unselected-tests.json");
    }

    Path mutants() {
        return folder.resolve("mutants.gz");
    }

    Path campaigns() {
        return folder.resolve("campaigns");
    }

    /** The model that was trained for this project. */
    public Path model() {
        return folder.resolve("model.json.gz");
    }

    Path texts() {
        return folder.resolve("sources");
    }

    /** Where shards leave their runs until they are merged. */
    public Path shards() {
        return folder.resolve("shards");
    }

    public static String shardName(int number, int of) {
        return number + "-of-" + of + SHARD_SUFFIX;
    }

    /** The last run as JUnit XML. */
    public Path junitXml() {
        return folder.resolve("junit.xml");
    }

    /** For what can be made again at any time. */
    public Path cache() {
        return folder.resolve("cache");
    }

    /** Where the probed copies of the classes are kept. */
    public Path probedClasses() {
        return cache().resolve("classes");
    }

    /** Creates the folder and keeps other Barbells from writing to it. The lock ends with the process at the latest. */
    public Closeable lock() {
        try {
            refuseLinks();
            Files.createDirectories(cache());
            Path ignore = folder.resolve(".gitignore");
            if (!Files.exists(ignore)) {
                Files.writeString(ignore, "*\n");
            }
            Optional<ExclusiveLock> lock = ExclusiveLock.tryOn(folder, "lock");
            if (lock.isPresent()) {
                return lock.get();
            }
        } catch (IOException e) {
            throw cannotWrite(e);
        }
        throw new ProjectBusyException();
    }

    /**
     * An archive can hold links, through which Barbell would read, write and delete elsewhere. Deeper down there are
     * only sealed files.
     */
    private void refuseLinks() throws IOException {
        if (Files.isDirectory(folder)) {
            refuseLinksIn(folder, true);
        }
    }

    private static void refuseLinksIn(Path parent, boolean deeper) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent)) {
            for (Path entry : entries) {
                try {
                    BasicFileAttributes kind =
                            Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
                    if (kind.isSymbolicLink() || kind.isOther()) {
                        throw new InputException(
                                entry + " is a link or a device, which Barbell never stores. Delete it.");
                    } else if (kind.isDirectory() && deeper) {
                        refuseLinksIn(entry, false);
                    }
                } catch (NoSuchFileException movedByAnotherBarbell) {
                    // What is gone leads nowhere.
                }
            }
        }
    }

    static InputException cannotWrite(IOException cause) {
        return new InputException(
                "Cannot write to " + FOLDER + " (" + cause.getMessage()
                        + "). Free some space or check its permissions. Earlier data is kept.",
                cause);
    }

    public boolean hasRecording() {
        return Files.exists(snapshot()) || Files.exists(journal());
    }

    /** Changes whenever the recording does. */
    public String stamp() throws IOException {
        refuseLinks();
        Hasher hasher = Hashing.sha256().newHasher();
        for (Path file : List.of(snapshot(), journal())) {
            try (InputStream in = Files.newInputStream(file)) {
                in.transferTo(Funnels.asOutputStream(hasher));
            } catch (NoSuchFileException absent) {
                hasher.putBoolean(false);
            }
        }
        return hasher.hash().toString();
    }

    /** Nothing if there is no recording, or only one that the next run will set aside for its age. */
    public Optional<Recording> read() throws IOException {
        try {
            return load().recording().build();
        } catch (RecordingReader.OlderFormatException e) {
            return Optional.empty();
        } catch (RecordingReader.DamagedException e) {
            throw new InputException(
                    FOLDER + "/" + snapshot().getFileName()
                            + " is cut off or damaged. Record the tests again to replace it.",
                    e);
        }
    }

    /** {@code end} is that of the snapshot, if there is one. */
    record Loaded(RecordingBuilder recording, Optional<RecordingReader.End> end) {}

    Loaded load() throws IOException {
        refuseLinks();
        RecordingBuilder recording = new RecordingBuilder();
        try {
            Optional<RecordingReader.End> end = readSnapshot(recording);
            readJournal(recording);
            return new Loaded(recording, end);
        } catch (RecordingReader.NewerFormatException e) {
            throw new InputException(
                    "A newer Barbell wrote the data in " + FOLDER + " (" + e.getMessage()
                            + "). Upgrade Barbell, or delete that folder to start again.",
                    e);
        }
    }

    private Optional<RecordingReader.End> readSnapshot(RecordingBuilder recording) throws IOException {
        if (!Files.exists(snapshot())) {
            return Optional.empty();
        }
        try {
            return Optional.of(readerOf(snapshot())
                    .unpack(snapshot(), in -> RecordingReader.read(BoundedReader.text(in), recording)));
        } catch (EOFException | ZipException e) {
            throw new RecordingReader.DamagedException(1, e);
        }
    }

    private void readJournal(RecordingBuilder recording) throws IOException {
        try {
            readerOf(journal()).read(journal(), in -> RecordingReader.read(BoundedReader.text(in), recording));
        } catch (NoSuchFileException
                | RecordingReader.DamagedException
                | RecordingReader.OlderFormatException endOfWhatIsWhole) {
            // A run that is killed, or still going, ends in the middle of a line. The lines before it stand.
        }
    }

    /** For a recording, a journal or a shard. */
    static BoundedReader readerOf(Path file) {
        return new BoundedReader(file.toString(), 2048, "Delete it to start again.");
    }
}
