package dev.barbell.probes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PairSetTest {
    @Property(seed = "1", tries = 20)
    void holdsWhatAHashSetHoldsAndIsEmptyOnceItIsTaken(@ForAll Random random) {
        PairSet pairs = new PairSet();
        for (int round = 0; round < 2; round++) {
            Set<Long> expected = new HashSet<>();
            // Enough to collide often, and to repeat.
            for (int i = 0; i < 5000; i++) {
                int caller = random.nextInt(100);
                int body = 1 + random.nextInt(100);
                assertEquals(!expected.add(PairSet.pack(caller, body)), pairs.contains(caller, body));
                pairs.add(caller, body, 1);
            }

            long[] taken = pairs.removeAll();
            assertEquals(expected.size(), taken.length);
            assertEquals(expected, Arrays.stream(taken).boxed().collect(Collectors.toSet()));
        }
    }
}
