package dev.barbell.core;

import dev.barbell.core.change.Comparison;
import dev.barbell.core.host.Progress;
import dev.barbell.core.run.Gap;
import dev.barbell.core.store.AnalysisCache;
import dev.barbell.core.store.Store;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.order.RiskRanking;
import dev.barbell.model.recording.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Ranks the tests of a project's stored recording. It builds and runs nothing. */
public record Rankings(Path root) {
    private static final int GAPS_SHOWN = 5;

    /** Nothing if there is no recording. */
    public Optional<Ranking> read(Progress progress) throws IOException {
        Store store = new Store(root);
        String stamp = store.stamp();
        progress.stage("Reading the recording", Progress.UNKNOWN);
        Optional<Recording> recording = store.read();
        return recording.isEmpty() ? Optional.empty() : Optional.of(of(recording.get(), stamp, progress));
    }

    /** The ranking of a recording that has already been read. */
    Ranking of(Recording recording, String stamp, Progress progress) throws IOException {
        return Ranking.of(analysisOf(recording, stamp, progress), Comparison.impactOn(root, recording));
    }

    Analysis analysisOf(Recording recording, String stamp, Progress progress) {
        return new AnalysisCache(new Store(root)).read(stamp).orElseGet(() -> analyse(recording, stamp, progress));
    }

    /** The last analysis if it has the same tests, though runs may have refreshed some of their traces since. */
    Optional<Analysis> recentOf(Recording recording) {
        Set<String> keys =
                recording.tests().stream().map(test -> test.test().key()).collect(Collectors.toSet());
        return new AnalysisCache(new Store(root))
                .readLast()
                .filter(last -> last.getTests().size() == keys.size()
                        && last.getTests().stream().map(RankedTest::getKey).allMatch(keys::contains))
                .map(last -> withNotes(last, recording));
    }

    private Analysis analyse(Recording recording, String stamp, Progress progress) {
        progress.stage("Ranking", Progress.UNKNOWN);
        Analysis analysis = withNotes(RiskRanking.of(recording), recording);

        new AnalysisCache(new Store(root)).write(analysis, stamp);
        return analysis;
    }

    private static Analysis withNotes(Analysis analysis, Recording recording) {
        analysis.getNotes().clear();
        analysis.getNotRun().clear();
        if (!recording.run().complete()) {
            Status status = Status.of(recording);
            analysis.getNotes().add(status.sentence());
            analysis.getNotRun().addAll(status.notRun());
        }
        if (analysis.isBetweennessEstimated()) {
            analysis.getNotes()
                    .add("Betweenness is estimated from a seeded sample of the classes, as there are so many.");
        }
        analysis.getNotes().addAll(recording.run().unseen());
        List<String> gaps = Gap.sentences(Gap.in(recording.program()));
        gaps.stream().limit(GAPS_SHOWN).forEach(analysis.getNotes()::add);
        if (gaps.size() > GAPS_SHOWN) {
            analysis.getNotes()
                    .add((gaps.size() - GAPS_SHOWN)
                            + " more methods or files are partly unknown. Recording lists them all.");
        }
        return analysis;
    }
}
