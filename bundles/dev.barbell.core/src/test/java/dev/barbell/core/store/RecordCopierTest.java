package dev.barbell.core.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordCopierTest {
    record Span(int last, int first, List<TestKey> tests) {}

    record StoredSpan(@RecordCopier.InModel("first") int from, int last, List<String> tests) {}

    record StoredUnderOldName(int from, int last, List<String> tests) {}

    @Test
    void componentsGoByNameAndNotByPlace() {
        RecordCopier<Span, StoredSpan> copier = new RecordCopier<>(Span.class, StoredSpan.class);
        Span span = new Span(9, 2, List.of(new TestKey(new SuiteId("app"), "T#a:b")));
        StoredSpan stored = new StoredSpan(2, 9, List.of("app:T#a:b"));

        assertThat(copier.toStored(span)).isEqualTo(stored);
        assertThat(copier.toModel(stored)).isEqualTo(span);
    }

    @Test
    void aRenameInTheModelFailsBeforeAnythingIsRead() {
        assertThatThrownBy(() -> new RecordCopier<>(Span.class, StoredUnderOldName.class))
                .hasMessageContaining("has no from");
    }
}
