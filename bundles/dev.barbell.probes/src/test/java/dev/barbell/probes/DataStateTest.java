package dev.barbell.probes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Vector;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DataStateTest {
    private static final class Box {
        private Object content;
        private final int hash = System.identityHashCode(this);

        Box(Object content) {
            this.content = content;
        }
    }

    /** Counts every call that a careless reader would make. */
    private static final class Touchy extends AbstractList<Object> {
        private static int calls;

        @Override
        public Object get(int index) {
            return ++calls;
        }

        @Override
        public int size() {
            return ++calls;
        }

        @Override
        public String toString() {
            return "" + ++calls;
        }
    }

    private static long stateOf(Object content) {
        return DataState.of(new Box(content));
    }

    @Test
    void equalContentIsOneStateAndOtherContentAnother() {
        List<Supplier<Object>> contents = Arrays.asList(
                () -> null,
                () -> 1,
                () -> 1L,
                () -> "a",
                () -> new StringBuilder("b"),
                () -> new int[] {1, 2},
                () -> new int[] {2, 1},
                () -> new ArrayList<>(Arrays.asList(1, 2)),
                () -> new ArrayList<>(Arrays.asList(2, 1)),
                () -> new Box(1),
                () -> Optional.of(new Box(2)),
                () -> new HashMap<>(Collections.singletonMap("k", 1)),
                () -> new HashMap<>(Collections.singletonMap("k", 2)),
                () -> Thread.State.NEW,
                ReentrantLock::new);

        assertThat(contents.stream().map(content -> stateOf(content.get())))
                .doesNotHaveDuplicates()
                .containsExactlyElementsOf(
                        contents.stream().map(content -> stateOf(content.get())).collect(Collectors.toList()));
    }

    @Test
    void identityHashesAndTheOrderOfAHashTableStayOut() {
        for (int size : new int[] {20, 500}) {
            Supplier<Object> boxes =
                    () -> IntStream.range(0, size).mapToObj(Box::new).collect(Collectors.toCollection(HashSet::new));

            assertThat(stateOf(boxes.get())).isEqualTo(stateOf(boxes.get())).isNotEqualTo(stateOf(new HashSet<>()));
        }
    }

    @Test
    void itCallsNothingOfTheProjects() {
        stateOf(Arrays.asList(new Touchy(), Collections.unmodifiableList(new Touchy())));

        assertThat(Touchy.calls).isZero();
    }

    @Test
    void cyclesAndHugeObjectsAreReadOnlySoFar() {
        Box cycle = new Box(null);
        cycle.content = new Object[] {cycle, cycle, cycle, "a"};
        long before = DataState.of(cycle);
        ((Object[]) cycle.content)[3] = "b";
        int[] huge = new int[5_000_000];
        long empty = stateOf(huge);
        huge[4_000_000] = 1;

        assertThat(DataState.of(cycle)).isNotEqualTo(before);
        assertThat(stateOf(huge)).isEqualTo(empty).isNotEqualTo(stateOf(new int[64]));
    }

    @Test
    void anotherThreadsLocksAndChangesNeitherHoldItUpNorFailIt() throws InterruptedException {
        Vector<Integer> locked = new Vector<>();
        Map<Integer, Integer> changing = new HashMap<>();
        CountDownLatch started = new CountDownLatch(1);
        Thread other = new Thread(() -> {
            synchronized (locked) {
                started.countDown();
                for (int i = 0; !Thread.interrupted(); i++) {
                    changing.compute(i % 40, (key, value) -> value == null ? key : null);
                }
            }
        });
        other.start();
        started.await();
        try {
            assertThat(IntStream.range(0, 3000).mapToLong(i -> stateOf(new Object[] {locked, changing})))
                    .doesNotContain(0L);
        } finally {
            other.interrupt();
        }
    }
}
