package dev.barbell.core.injection;

import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Shard;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.model.reliability.Injection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The files of all shards of one campaign. */
public record CampaignShards(List<CampaignStore.Content> shards) {
    /** Refuses files that do not fit together. There may be none. */
    public static CampaignShards read(List<Path> files) throws IOException {
        List<CampaignStore.Content> shards = new ArrayList<>();
        for (Path file : files) {
            shards.add(CampaignStore.read(file));
        }
        List<Shard> shares = shards.stream()
                .map(shard -> Objects.requireNonNullElse(shard.shard(), new Shard(1, 1)))
                .toList();
        if (shards.stream().map(shard -> shard.campaign().terms()).distinct().count() > 1
                || shares.stream().map(Shard::of).distinct().count() > 1) {
            throw new InputException(
                    "The shards are from different campaigns: their counts, sources, methods or options differ. Remove the old files, or run the shards again.");
        } else if (!shares.isEmpty()) {
            Shard.checkEachOnce(shares);
        }
        return new CampaignShards(shards);
    }

    /** Returns the number of their trials. The caller holds the store's lock. */
    public int addTo(CampaignStore store) throws IOException {
        if (shards.isEmpty()) {
            return 0;
        }
        Map<Injection.Slot, Injection> trials = new LinkedHashMap<>();
        shards.forEach(shard -> shard.campaign().trials().forEach(trial -> trials.put(trial.slot(), trial)));
        try (CampaignStore.Log log =
                store.open(shards.get(0).campaign().terms(), null, trial -> !trials.containsKey(trial.slot()))) {
            trials.values().forEach(log::add);
        }
        return trials.size();
    }
}
