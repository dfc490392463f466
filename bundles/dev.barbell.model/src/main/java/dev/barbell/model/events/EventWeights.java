package dev.barbell.model.events;

import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.EntryCalls;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestKey;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** The weight of every test of a recording by the factors of MFWA. */
public final class EventWeights {
    private static final double SCALE = 10;

    /** An event of a test. Its {@code state} is numbered within the test from 1, and is 0 if none was taken. */
    public record Step(int invocation, String event, int state, boolean repeated, boolean shared) {
        public String remark() {
            if (state == 0) {
                return "";
            }
            return repeated ? "repeated" : shared ? "in other tests too" : "only in this test";
        }
    }

    private final Program program;
    private final int tupleSize;
    private final Map<Long, Integer> stateNumbers = new HashMap<>();
    private final List<RoaringBitmap> testsByState = new ArrayList<>();
    private final Map<TestKey, TestWeight> byKey = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    /** {@code gains} has each test's value for the fault matrix, by key, or is empty without mutation results. */
    public EventWeights(Recording recording, Map<TestKey, Long> gains, int tupleSize) {
        this.tupleSize = tupleSize;
        program = recording.program();
        EventExtractor source = new EventExtractor(recording);
        TestIds ids = recording.ids();
        List<TestWeight> bare = new ArrayList<>();
        for (RecordedTest test : recording.tests().stream()
                .sorted(Comparator.comparing(each -> ids.of(each.test())))
                .toList()) {
            List<EntryCalls> events = source.of(test);
            bare.add(new TestWeight(test, events, statesOf(events, bare.size()), List.of()));
        }
        Map<WeightFactor, double[]> values = new EnumMap<>(WeightFactor.class);
        values.put(WeightFactor.COMPLEXITY, each(bare, this::complexity));
        values.put(WeightFactor.PERMUTATION, each(bare, this::permutation));
        values.put(WeightFactor.FREQUENCY, each(bare, this::frequency));
        if (testsByState.isEmpty()) {
            notes.add(
                    "The recording has no data states, so the weights lack redundancy and ties go by name. Record with states (record --states).");
        } else {
            values.put(WeightFactor.REDUNDANCY, redundancy(bare));
        }
        if (gains.isEmpty()) {
            notes.add("There are no mutation results, so the weights are a mean of " + values.size()
                    + " factors, without the fault matrix. 'barbell mutate' makes them.");
        } else {
            values.put(
                    WeightFactor.FAULTS,
                    each(bare, test -> gains.getOrDefault(test.test().test().key(), 0L)));
        }
        Map<WeightFactor, double[]> scaled = new EnumMap<>(WeightFactor.class);
        values.forEach((factor, ofTests) -> scaled.put(factor, scaled(ofTests)));
        for (TestWeight test : bare) {
            int number = byKey.size();
            List<TestWeight.Part> parts = values.entrySet().stream()
                    .map(factor -> new TestWeight.Part(
                            factor.getKey(),
                            factor.getValue()[number],
                            Objects.requireNonNull(scaled.get(factor.getKey()))[number]))
                    .toList();
            byKey.put(test.test().test().key(), new TestWeight(test.test(), test.events(), test.states(), parts));
        }
    }

    private RoaringBitmap statesOf(List<EntryCalls> invocations, int test) {
        RoaringBitmap states = new RoaringBitmap();
        for (EntryCalls events : invocations) {
            IntStream.range(0, events.length())
                    .mapToLong(events::stateAt)
                    .filter(state -> state != EntryCalls.NO_STATE)
                    .forEach(state -> {
                        int number = stateNumbers.computeIfAbsent(state, same -> testsByState.size());
                        if (number == testsByState.size()) {
                            testsByState.add(new RoaringBitmap());
                        }
                        testsByState.get(number).add(test);
                        states.add(number);
                    });
        }
        return states;
    }

    private static double[] each(List<TestWeight> tests, ToDoubleFunction<TestWeight> value) {
        return tests.stream().mapToDouble(value).toArray();
    }

    private static double[] scaled(double[] values) {
        double largest = Arrays.stream(values).max().orElse(0);
        return Arrays.stream(values)
                .map(value -> value == 0 ? 0 : SCALE * value / largest)
                .toArray();
    }

    static int[] bodiesOf(EntryCalls events) {
        return IntStream.range(0, events.length()).map(events::bodyAt).toArray();
    }

    private int complexityOf(int body) {
        return program.methods().get(program.places().get(body).method()).complexity();
    }

    private double complexity(TestWeight test) {
        return test.events().stream()
                .flatMapToInt(events -> IntStream.of(bodiesOf(events)))
                .distinct()
                .map(this::complexityOf)
                .sum();
    }

    private double[] redundancy(List<TestWeight> tests) {
        double[] distinct = scaled(each(tests, test -> test.states().getCardinality()));
        double[] own = scaled(each(
                tests,
                test -> test.states().stream()
                        .map(state -> testsByState.get(state).getCardinality() == 1 ? 1 : 0)
                        .average()
                        .orElse(0)));
        return IntStream.range(0, distinct.length)
                .mapToDouble(test -> (distinct[test] + own[test]) / 2)
                .toArray();
    }

    private double permutation(TestWeight test) {
        Set<Long> tuples = new HashSet<>();
        test.events().stream()
                .map(events -> IntBuffer.wrap(bodiesOf(events)))
                .distinct()
                .forEach(events -> EventTuples.addAll(events.array(), tupleSize, tuples));
        return tuples.size();
    }

    private double frequency(TestWeight test) {
        return test.events().stream()
                .flatMapToInt(events -> IntStream.range(1, events.length())
                        .map(i -> complexityOf(events.bodyAt(i - 1)) + complexityOf(events.bodyAt(i))))
                .asLongStream()
                .sum();
    }

    Program program() {
        return program;
    }

    /** By id. Their places in this list are their numbers. */
    public List<TestWeight> tests() {
        return List.copyOf(byKey.values());
    }

    public TestWeight of(TestKey key) {
        return Objects.requireNonNull(byKey.get(key), key::toString);
    }

    /** The numbers of the tests that reach a state. */
    public RoaringBitmap testsWith(int state) {
        return testsByState.get(state);
    }

    /** Which factors are missing, and how to get them. */
    public List<String> notes() {
        return notes;
    }

    public List<Step> stepsOf(TestWeight test) {
        List<Step> steps = new ArrayList<>();
        Map<Long, Integer> own = new HashMap<>();
        for (int invocation = 0; invocation < test.events().size(); invocation++) {
            EntryCalls events = test.events().get(invocation);
            for (int i = 0; i < events.length(); i++) {
                Integer inSuite = stateNumbers.get(events.stateAt(i));
                boolean repeated = own.containsKey(events.stateAt(i));
                int state = inSuite == null ? 0 : own.computeIfAbsent(events.stateAt(i), same -> own.size() + 1);
                steps.add(new Step(
                        invocation + 1,
                        ShortNames.ofBody(program.places().get(events.bodyAt(i)).body()),
                        state,
                        repeated,
                        inSuite != null && testsWith(inSuite).getCardinality() > 1));
            }
        }
        return steps;
    }
}
