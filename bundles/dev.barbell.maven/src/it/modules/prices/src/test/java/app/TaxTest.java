package app;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class TaxTest {
    @Test
    void isAFifth() {
        assertEquals(20, Tax.on(100));
    }
}
