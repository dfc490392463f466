package dev.barbell.model.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class EventTuplesTest {
    @Property(seed = "61", tries = 300)
    void theyAreAllTheSubsequencesOfTheirLength(@ForAll Random random) {
        int[] events = random.ints(random.nextInt(10), 0, 4).toArray();
        Set<Long> pairs = new HashSet<>();
        Set<Long> triples = new HashSet<>();
        for (int first = 0; first < events.length; first++) {
            for (int second = first + 1; second < events.length; second++) {
                pairs.add(EventTuples.of(List.of(events[first], events[second])));
                for (int third = second + 1; third < events.length; third++) {
                    triples.add(EventTuples.of(List.of(events[first], events[second], events[third])));
                }
            }
        }

        assertThat(tuples(events, 2)).isEqualTo(pairs);
        assertThat(tuples(events, 3)).isEqualTo(triples);
    }

    @Example
    void threeEventsGiveNinePairs() {
        assertThat(tuples(new int[] {0, 1, 2, 0, 1, 2}, 2)).hasSize(9);
    }

    private static Set<Long> tuples(int[] events, int size) {
        Set<Long> tuples = new HashSet<>();
        EventTuples.addAll(events, size, tuples);
        return tuples;
    }
}
