package dev.barbell.core.analysis;

import dev.barbell.core.host.Progress;
import dev.barbell.core.store.AnalysisCache;
import dev.barbell.core.store.Store;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.analysis.RiskBearer;
import dev.barbell.model.order.RiskRanking;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestKey;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out a recording's network, its risk and Ri-TCP's order, or takes them from the store's cache. */
public record RiskAnalysis(Store store) {
    private static final int GAPS_SHOWN = 5;

    /** {@code stamp} is the store's from before the recording was read. */
    public Analysis of(Recording recording, String stamp, Progress progress) {
        AnalysisCache cache = new AnalysisCache(store);
        return cache.read(stamp).orElseGet(() -> {
            progress.stage("Ranking", Progress.UNKNOWN);
            Analysis model = withNotes(RiskRanking.of(recording), recording);
            cache.write(model, stamp);
            return model;
        });
    }

    /** The last one if it has the same tests, though runs may have refreshed some of their traces since. */
    public Optional<Analysis> recentOf(Recording recording) {
        Set<TestKey> keys =
                recording.tests().stream().map(test -> test.test().key()).collect(Collectors.toSet());
        return new AnalysisCache(store)
                .readLast()
                .filter(last -> last.getTests().size() == keys.size()
                        && last.getTests().stream().map(RankedTest::getKey).allMatch(keys::contains))
                .map(last -> withNotes(last, recording));
    }

    public static <T extends RiskBearer> List<T> riskiestFirst(List<T> all) {
        return all.stream()
                .sorted(Comparator.comparingDouble(RiskBearer::getRisk).reversed())
                .toList();
    }

    private static Analysis withNotes(Analysis model, Recording recording) {
        List<String> notes = model.getNotes();
        notes.clear();
        model.getNotRun().clear();
        if (!recording.run().complete()) {
            RecordingStatus status = RecordingStatus.of(recording);
            notes.add(status.sentence());
            model.getNotRun().addAll(status.notRun());
        }
        if (model.isBetweennessEstimated()) {
            notes.add("Betweenness is estimated from a seeded sample of the classes, as there are so many.");
        }
        notes.addAll(recording.run().unseen());
        List<String> gaps = ProbeGap.sentences(ProbeGap.in(recording.program()));
        gaps.stream().limit(GAPS_SHOWN).forEach(notes::add);
        if (gaps.size() > GAPS_SHOWN) {
            notes.add((gaps.size() - GAPS_SHOWN)
                    + " more methods or files are partly unknown. Recording lists them all.");
        }
        return model;
    }
}
