package example.lending.members;

import static example.lending.Fixtures.EMMA;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Wording notices and queueing them to be sent. */
class OutboxTest {
    private final Outbox outbox = new Outbox();

    @Test
    void sendsARepeatedNoticeOnce() {
        outbox.post(Notice.holdReady("member-1", EMMA));
        outbox.post(Notice.holdReady("member-1", EMMA));
        assertEquals(List.of(new Notice("member-1", "Emma is ready to collect")), outbox.drain());
        assertEquals(List.of(), outbox.drain());
    }

    @Test
    void wordsOneLateDayInTheSingular() {
        assertEquals("Emma is 1 day overdue", Notice.overdue("member-1", EMMA, 1).text());
    }
}
