package lamp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.api.Test;

class LampTest {
    @Test
    void twoPressesLeaveItDark() {
        assertFalse(new Lamp().press(2));
    }

    @Test
    void eachBulbDrawsSixtyWatts() {
        assertEquals(120, new Lamp().watts(2));
    }
}
