package app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TillTest {
    @Test
    void addsTax() {
        assertEquals(120, 100 + Tax.on(100));
    }
}
