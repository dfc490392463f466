package example.lending.loans;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Joining and leaving the queue for a book. */
class HoldQueueTest {
    private final HoldQueue queue = new HoldQueue();

    @Test
    void startsWithNobodyWaiting() {
        assertTrue(queue.isEmpty());
        assertEquals(Optional.empty(), queue.at(1));
    }

    @Test
    void servesMembersInTheOrderTheyAsked() {
        queue.join("member-1");
        queue.join("member-2");
        assertEquals(Optional.of("member-1"), queue.at(1));
    }

    @Test
    void keepsAMembersPlaceWhenTheyAskAgain() {
        queue.join("member-1");
        queue.join("member-2");
        assertEquals(1, queue.join("member-1"));
    }

    @Test
    void movesEveryoneUpAfterACancellation() {
        queue.join("member-1");
        queue.join("member-2");
        queue.join("member-3");
        assertTrue(queue.cancel("member-1"));
        assertEquals(1, queue.aheadOf("member-3"));
    }

    @Test
    void putsEveryoneAheadOfAMemberWithNoHold() {
        queue.join("member-1");
        queue.join("member-2");
        assertEquals(2, queue.aheadOf("member-3"));
    }

    @Test
    void putsTheEarliestHoldFirst() {
        queue.join("member-1");
        queue.join("member-2");
        assertEquals(Optional.of("member-1"), queue.at(1));
    }
}
