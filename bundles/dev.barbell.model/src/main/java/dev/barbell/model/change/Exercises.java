package dev.barbell.model.change;

import com.google.common.base.Suppliers;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Credit;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Trace;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** What each test of a recording ran, worked out once for any number of changes. */
public final class Exercises {
    private final Recording recording;
    private final Supplier<Map<String, Exercise>> byKey = Suppliers.memoize(this::index);

    public Exercises(Recording recording) {
        this.recording = recording;
    }

    Recording recording() {
        return recording;
    }

    /** Does the work now, which the first change would otherwise wait for. */
    public void prepare() {
        byKey.get()
                .values()
                .forEach(exercise -> exercise.own().stream().limit(1).forEach(exercise::depthOf));
    }

    Exercise of(RecordedTest test) {
        return Objects.requireNonNull(byKey.get().get(test.test().key()));
    }

    private Map<String, Exercise> index() {
        Map<String, Exercise> index = new HashMap<>();
        recording.tests().stream()
                .collect(Collectors.groupingBy(test -> test.footprint().codeVersion()))
                .forEach((version, tests) -> index(recording.version(version), tests, index));
        return index;
    }

    private void index(Program program, List<RecordedTest> tests, Map<String, Exercise> index) {
        Counters counters = new Counters(program);
        Credit credit = new Credit(recording, program);
        IdentityHashMap<Trace, RoaringBitmap> known = new IdentityHashMap<>();
        for (RecordedTest test : tests) {
            RoaringBitmap own = new RoaringBitmap();
            test.footprint()
                    .invocations()
                    .forEach(invocation -> own.or(invocation.trace().moved()));
            RoaringBitmap setUp = new RoaringBitmap();
            test.footprint().shared().forEach(trace -> setUp.or(known.computeIfAbsent(trace, Trace::moved)));
            // An initializer may have been recorded on another version, of which only the calls carry over.
            credit.onceOnlyOf(test)
                    .forEach(trace -> setUp.or(known.computeIfAbsent(trace, once -> counters.around(once.moved()))));
            index.put(test.test().key(), new Exercise(test, counters, own, setUp));
        }
    }
}
