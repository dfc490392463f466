package dev.barbell.core.change;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.core.RecordedShop;
import dev.barbell.core.store.Store;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangeDetectorTest {
    private RecordedShop shop;
    private Recording recording;
    private ChangeDetector detector;

    @BeforeEach
    void recordTheShop(@TempDir Path root) throws IOException {
        shop = RecordedShop.recordedIn(root);
        recording = new Store(root).read().orElseThrow();
        detector = new ChangeDetector(new Store(root), recording);
    }

    private List<String> affected() throws IOException {
        ChangeImpact impact = detector.scan(null);
        return recording.tests().stream()
                .map(RecordedTest::test)
                .filter(test -> impact.on(test).affected())
                .map(TestMethod::methodName)
                .toList();
    }

    @Test
    void anEditAffectsOnlyTheTestsThatRanItsStatement() throws IOException {
        assertThat(affected()).isEmpty();
        shop.edit("net / 5", "net / 50");
        assertThat(affected()).containsExactly("sale");
        shop.edit("return 0", "return -1");
        assertThat(affected()).containsExactly("refund", "sale");
    }

    @Test
    void anEditThatIsUndoneAffectsNothing() throws IOException {
        shop.edit("net < 0", "net <= 0");
        assertThat(affected()).containsExactly("refund", "sale");
        shop.edit("net <= 0", "net < 0");
        assertThat(affected()).isEmpty();
    }

    @Test
    void commentsAndLineEndsOnlyMoveLines() throws IOException {
        shop.edit("class Tax", "// VAT\nclass Tax").edit("\n", "\r\n");

        assertThat(affected()).isEmpty();
        assertThat(detector.scan(null))
                .returns(false, ChangeImpact::isStale)
                .returns(true, ChangeImpact::hasMovedLines);
    }

    @Test
    void aDeletedSourceAffectsAllWhoEnteredIt() throws IOException {
        Files.delete(shop.root().resolve(RecordedShop.TAX));

        assertThat(affected()).containsExactly("refund", "sale");
    }

    @Test
    void aNewFileAffectsTheTestThatLookedForItUnlessTheSettingsIgnoreIt() throws IOException {
        shop.write("override.txt", "7");
        assertThat(affected()).containsExactly("noOverride");
        shop.write("barbell.conf", "ignore-changes = override.txt");
        assertThat(affected()).isEmpty();
    }

    @Test
    void alwaysRunNeedsNoChange() throws IOException {
        shop.write("barbell.conf", "always-run = TaxTest#refund");

        assertThat(affected()).containsExactly("refund");
    }
}
