package dev.barbell.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.TestKey;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectSessionTest {
    @TempDir
    private Path root;

    private static RecordingAnalysis analysisOf(ProjectSession session) throws IOException {
        return session.storedAnalysis(Progress.SILENT).orElseThrow();
    }

    @Test
    void itReadsARecordingOnceAndNoticesWhatAnotherProcessStores() throws IOException {
        ProjectSession session = new ProjectSession(root);
        assertThat(session.storedAnalysis(Progress.SILENT)).isEmpty();
        RecordedShop.recordedIn(root);
        RecordingAnalysis first = analysisOf(session);
        assertThat(analysisOf(session)).isSameAs(first);

        try (Journal other = new Journal(new Store(root))) {
            other.forget(List.of(TestKey.valueOf("main:TaxTest#sale")));
            other.commit();
        }

        assertThat(analysisOf(session).model().getTests())
                .extracting(RankedTest::getMethodName)
                .containsExactlyInAnyOrder("refund", "noOverride");
    }

    @Test
    void itFollowsTheSettings() throws IOException {
        RecordedShop shop = RecordedShop.recordedIn(root);
        ProjectSession session = new ProjectSession(root);
        assertThat(analysisOf(session).order(OrderRequest.USUAL).strategy()).isEqualTo(Strategy.AUTO);

        shop.write("barbell.conf", "strategy = quickest");

        assertThat(analysisOf(session).order(OrderRequest.USUAL).strategy()).isEqualTo(Strategy.QUICKEST);
    }

    @Test
    void theRankingAndTheNotesAgreeOnWhatHasChanged() throws IOException {
        RecordedShop.recordedIn(root).edit("net / 5", "net / 50");
        RecordingAnalysis analysis = analysisOf(new ProjectSession(root));

        assertThat(analysis.order(OrderRequest.USUAL).tests().get(0))
                .returns("sale", RankedTest::getMethodName)
                .returns(true, RankedTest::isAffected);
        assertThat(analysis.notes()).anyMatch(note -> note.startsWith("The sources have changed"));
    }

    @Test
    void oneWriterAtATimeAndItsListenersHearOfItsEnd() throws IOException {
        ProjectSession session = new ProjectSession(root);
        List<String> heard = new ArrayList<>();
        session.addListener(() -> heard.add("stored"));

        try (Closeable lock = session.lock()) {
            assertThatThrownBy(() -> new ProjectSession(root).merge(List.of())).hasMessageContaining("Another Barbell");
            assertThat(heard).isEmpty();
        }

        assertThat(heard).containsExactly("stored");
    }
}
