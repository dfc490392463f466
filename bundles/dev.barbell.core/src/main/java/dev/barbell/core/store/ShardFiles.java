package dev.barbell.core.store;

import com.google.common.base.Joiner;
import dev.barbell.core.host.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The files that shards have left: runs of tests, and trials of a campaign. */
public record ShardFiles(List<Path> all) {
    private static final int DEEPEST = 6;

    /** {@code sources} are such files or folders of them, or empty for the store's own. None is an error. */
    public static ShardFiles in(Store store, List<Path> sources) throws IOException {
        if (sources.isEmpty()) {
            return in(store, List.of(Files.createDirectories(store.shards())));
        }
        Set<Path> files = new TreeSet<>();
        for (Path source : sources) {
            if (!Files.exists(source)) {
                throw new InputException(source + " does not exist. Name a shard's file, or a folder that holds some.");
            }
            try (Stream<Path> found = Files.walk(source.toRealPath(), DEEPEST)) {
                found.filter(file -> Files.isRegularFile(file) && (!Files.isDirectory(source) || isShard(file)))
                        .forEach(files::add);
            }
        }
        if (files.isEmpty()) {
            throw new InputException("There is no " + Store.SHARD_SUFFIX + " or " + CampaignStore.SUFFIX + " file in "
                    + Joiner.on(" or ").join(sources)
                    + ". 'barbell run --shard' and 'barbell inject --shard' write one to " + Store.FOLDER + "/shards.");
        }
        return new ShardFiles(List.copyOf(files));
    }

    /** A folder may be a whole {@code .barbell}, with merged campaigns in it. */
    private static boolean isShard(Path file) {
        return file.toString().endsWith(Store.SHARD_SUFFIX)
                || String.valueOf(file.getFileName()).matches(".*\\d-of-\\d.*\\" + CampaignStore.SUFFIX);
    }

    public List<Path> campaigns() {
        return all.stream()
                .filter(file -> file.toString().endsWith(CampaignStore.SUFFIX))
                .toList();
    }

    public List<Path> runs() {
        return all.stream().filter(file -> !campaigns().contains(file)).toList();
    }

    public void deleteThoseIn(Store store) throws IOException {
        for (Path file :
                all.stream().filter(file -> file.startsWith(store.shards())).toList()) {
            Files.delete(file);
        }
    }
}
