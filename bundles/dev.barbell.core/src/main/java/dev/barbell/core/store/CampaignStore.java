package dev.barbell.core.store;

import com.google.common.collect.ImmutableSortedSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.barbell.core.host.InputException;
import dev.barbell.core.io.AtomicFiles;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.core.project.Shard;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.reliability.TrialEffect;
import java.io.Closeable;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file for each campaign, with a line of JSON for its terms and then one for each trial. The components of the
 * {@code Stored} records are the format.
 */
public record CampaignStore(Store store) {
    public static final String SUFFIX = ".trials";

    private static final int FORMAT = 1;
    private static final int MOST_CAMPAIGNS = 20;

    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private static final RecordCopier<Campaign.Terms, StoredTerms> TERMS =
            new RecordCopier<>(Campaign.Terms.class, StoredTerms.class);
    private static final RecordCopier<Injection, StoredTrial> TRIALS =
            new RecordCopier<>(Injection.class, StoredTrial.class);

    /** {@code shard} is absent but in a shard's file. */
    public record Content(Campaign campaign, @Nullable Shard shard) {}

    record StoredShard(int number, int of) {}

    record StoredHead(
            int format, StoredTerms terms, @Nullable StoredShard share) {}

    record StoredTerms(String method, String sources, long seed, double chosen, boolean sockets, int megabytes) {}

    record StoredSite(String className, int line, long visit) {}

    record StoredTrial(
            String variable,
            int number,
            String test,
            long read,
            @Nullable StoredSite site,
            String fault,
            TrialEffect effect,
            int spatial,
            int temporal) {}

    /** Takes trials from any thread, and has each on disk before it returns. */
    public static final class Log implements Closeable {
        private final List<Injection> trials;
        private final Writer out;

        private Log(List<Injection> trials, Path file) throws IOException {
            this.trials = new ArrayList<>(trials);
            // A channel would close when its thread is interrupted.
            out = new OutputStreamWriter(new FileOutputStream(file.toFile(), true), StandardCharsets.UTF_8);
        }

        public synchronized List<Injection> trials() {
            return inOrder(trials.stream());
        }

        public synchronized void add(Injection trial) {
            try {
                out.append(GSON.toJson(TRIALS.toStored(trial)) + "\n").flush();
            } catch (IOException e) {
                throw Store.cannotWrite(e);
            }
            trials.add(trial);
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }

    /** By variable and number, with the first of any two that share both. */
    private static List<Injection> inOrder(Stream<Injection> trials) {
        return ImmutableSortedSet.copyOf(
                        Comparator.comparing(Injection::variable).thenComparingInt(Injection::number),
                        trials.iterator())
                .asList();
    }

    /** The newest first. */
    private List<Path> files() {
        File[] files = store.campaigns().toFile().listFiles((folder, name) -> name.endsWith(SUFFIX));
        return Stream.of(files == null ? new File[0] : files)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .map(File::toPath)
                .toList();
    }

    /** Whether the user has ever agreed to a campaign here. */
    public boolean hasAny() {
        return Files.exists(store.campaigns());
    }

    /** Those that have a trial, the one that was last worked on first. */
    public List<Campaign> all() throws IOException {
        List<Campaign> campaigns = new ArrayList<>();
        for (Path file : files()) {
            campaigns.add(read(file).campaign());
        }
        campaigns.removeIf(campaign -> campaign.trials().isEmpty());
        return campaigns;
    }

    public static Content read(Path file) throws IOException {
        return new BoundedReader(file.toString(), 256, "Delete it.")
                .read(file, in -> parse(new String(in.readAllBytes(), StandardCharsets.UTF_8), file));
    }

    private static Content parse(String text, Path file) {
        // A campaign that is killed, or still going, ends in the middle of a line. The lines before it stand.
        Iterator<String> lines = text.substring(0, text.lastIndexOf('\n') + 1)
                .lines()
                .filter(line -> !line.isBlank())
                .iterator();
        try {
            JsonObject first = JsonParser.parseString(lines.next()).getAsJsonObject();
            if (first.get("format").getAsInt() > FORMAT) {
                throw new InputException("A newer Barbell wrote " + file + ". Upgrade Barbell, or delete that file.");
            }
            StoredHead head = GSON.fromJson(first, StoredHead.class);
            return new Content(
                    new Campaign(
                            TERMS.toModel(head.terms),
                            inOrder(Streams.stream(lines)
                                    .map(line -> TRIALS.toModel(GSON.fromJson(line, StoredTrial.class))))),
                    head.share == null ? null : new Shard(head.share.number, head.share.of));
        } catch (InputException newer) {
            throw newer;
        } catch (RuntimeException e) {
            throw new InputException(
                    file + " is damaged, or holds no campaign. Delete it, and run the campaign again.", e);
        }
    }

    private Path fileOf(Campaign.Terms terms) {
        return store.campaigns()
                .resolve(Hashing.sha256()
                                .hashString(GSON.toJson(TERMS.toStored(terms)), StandardCharsets.UTF_8)
                                .toString()
                                .substring(0, 16)
                        + SUFFIX);
    }

    private static Stream<Injection> trialsIn(Path file, Campaign.Terms terms) throws IOException {
        return Files.exists(file)
                ? Stream.of(read(file).campaign())
                        .filter(campaign -> campaign.terms().equals(terms))
                        .flatMap(campaign -> campaign.trials().stream())
                : Stream.of();
    }

    /** Goes on with the campaign on these terms, or with one shard of it. The caller holds the store's lock. */
    public Log open(Campaign.Terms terms, @Nullable Shard share, Predicate<Injection> kept) throws IOException {
        Path file =
                share == null ? fileOf(terms) : store.shards().resolve(share.number() + "-of-" + share.of() + SUFFIX);
        List<Injection> trials = inOrder(
                Stream.concat(trialsIn(file, terms), share == null ? Stream.of() : trialsIn(fileOf(terms), terms))
                        .filter(kept));
        try {
            Files.createDirectories(store.campaigns());
            Files.createDirectories(file.getParent());
            AtomicFiles.replace(file, store.cache().resolve("campaign.new"), bytes -> {
                StoredHead head = new StoredHead(
                        FORMAT,
                        TERMS.toStored(terms),
                        share == null ? null : new StoredShard(share.number(), share.of()));
                for (Object line : Iterables.concat(List.of(head), Lists.transform(trials, TRIALS::toStored))) {
                    bytes.write((GSON.toJson(line) + "\n").getBytes(StandardCharsets.UTF_8));
                }
            });
            for (Path old : Iterables.skip(files(), MOST_CAMPAIGNS)) {
                Files.delete(old);
            }
            return new Log(trials, file);
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }
}
