package dev.barbell.core.run;

import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.barbell.core.host.InputException;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.text.NumberFormats;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The keys of each shard's tests. Any other test goes by its class's name, so each has one shard. */
public final class ShardPlan {

    private static final long LARGEST_FILE = 1 << 28;

    /** A class stays whole unless it would take more than this part of a shard. */
    private static final double LARGEST_PIECE = 0.25;

    /** The plan as it is saved. */
    public record Json(List<List<String>> shards) {}

    private record Chunk(List<String> keys, double seconds) {}

    private final Json json;
    private final Map<String, Integer> shardByKey = new HashMap<>();

    private ShardPlan(Json json) {
        this.json = json;
        for (int i = 0; i < json.shards().size(); i++) {
            for (String key : json.shards().get(i)) {
                shardByKey.put(key, i + 1);
            }
        }
    }

    /** The longest piece goes to the emptiest shard, and so on. Each of the {@code groups} can only run together. */
    public static ShardPlan balanced(List<List<TestResult>> groups, int shards) {
        double fair = groups.stream()
                        .mapToDouble(group -> piece(List.of(group)).seconds())
                        .sum()
                / shards;
        List<Chunk> pieces = groups.stream()
                .sorted(Comparator.comparingInt(group -> group.get(0).test().position()))
                .collect(Collectors.groupingBy(
                        group -> group.get(0).test().suite() + ":"
                                + group.get(0).test().className(),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .flatMap(ofClass -> piece(ofClass).seconds() <= LARGEST_PIECE * fair
                        ? Stream.of(piece(ofClass))
                        : ofClass.stream().map(group -> piece(List.of(group))))
                .sorted(Comparator.comparingDouble(Chunk::seconds).reversed())
                .toList();
        List<List<String>> keys =
                Stream.<List<String>>generate(ArrayList::new).limit(shards).toList();
        double[] loads = new double[shards];
        for (Chunk piece : pieces) {
            int emptiest = IntStream.range(0, shards)
                    .boxed()
                    .min(Comparator.<Integer>comparingDouble(i -> loads[i])
                            .thenComparingInt(i -> keys.get(i).size()))
                    .orElseThrow();
            keys.get(emptiest).addAll(piece.keys());
            loads[emptiest] += piece.seconds();
        }
        return new ShardPlan(new Json(keys));
    }

    private static Chunk piece(List<List<TestResult>> groups) {
        List<TestResult> tests = groups.stream().flatMap(List::stream).toList();
        return new Chunk(
                tests.stream().map(test -> test.test().key().toString()).toList(),
                tests.stream().mapToDouble(TestResult::seconds).sum()
                        + tests.get(0).setUpSeconds());
    }

    public static ShardPlan read(Path file, int shards) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > LARGEST_FILE) {
            throw noPlan(file);
        }
        Json json;
        try (Reader in = Files.newBufferedReader(file)) {
            json = new Gson().fromJson(in, Json.class);
        } catch (JsonParseException e) {
            throw noPlan(file);
        }
        if (json == null || json.shards() == null || json.shards().contains(null)) {
            throw noPlan(file);
        } else if (json.shards().size() != shards) {
            throw new InputException(
                    file + " is a plan for " + NumberFormats.count(json.shards().size(), "shard") + ", not " + shards
                            + ". Make another with 'barbell plan --shards " + shards + "'.");
        }
        return new ShardPlan(json);
    }

    private static InputException noPlan(Path file) {
        return new InputException(file + " is no plan. Make one with 'barbell plan --shards N > FILE'.");
    }

    public Json json() {
        return json;
    }

    /** From 1. */
    int shardOf(TestMethod test) {
        int byName = Hashing.murmur3_128()
                .hashUnencodedChars(ShortNames.topLevel(test.className()))
                .asInt();
        return shardByKey.getOrDefault(
                test.key().toString(), Math.floorMod(byName, json.shards().size()) + 1);
    }
}
