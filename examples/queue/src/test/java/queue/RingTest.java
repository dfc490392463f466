package queue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class RingTest {
    @Test
    void clears() {
        Ring ring = new Ring();
        ring.offer(1);
        ring.clear();
    }

    @Test
    void empty() {
        assertEquals(-1, new Ring().poll());
    }

    @Test
    void full() {
        Ring ring = new Ring();
        assertTrue(ring.offer(1));
        ring.offer(2);
        assertFalse(ring.offer(3));
    }

    @Test
    void wraps() {
        Ring ring = new Ring();
        ring.offer(1);
        ring.poll();
        ring.offer(2);
        assertEquals(2, ring.poll());
    }
}
