package dev.barbell.model.reliability;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.barbell.model.program.CallResolver;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.SharedCoverage;
import dev.barbell.model.recording.Trace;
import dev.barbell.model.risk.FlowNetwork;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.roaringbitmap.RoaringBitmap;

/** What all recorded tests did together: how often each counter moved, in which tests, and which calls were made. */
public final class ExecutionProfile {
    /** {@code work} is the sum of its counts, which unlike its time is the same in each recording. */
    public record Test(RecordedTest recorded, RoaringBitmap counters, long work) {}

    private final Program program;
    private final long[] counts;
    private final List<Test> tests = new ArrayList<>();
    private final FlowNetwork network;
    private final CallResolver dispatcher;
    private final ListMultimap<String, Place> bodies = ArrayListMultimap.create();

    public ExecutionProfile(Recording recording) {
        program = recording.program();
        counts = new long[program.counters()];
        SharedCoverage sharedCoverage = new SharedCoverage(recording);
        Set<Trace> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        for (RecordedTest test : recording.tests()) {
            RoaringBitmap moved = new RoaringBitmap();
            long work = 0;
            for (Trace trace : sharedCoverage.exactTracesOf(test.coverage())) {
                boolean first = distinct.add(trace);
                for (int i = 0; i < trace.size(); i++) {
                    moved.add(trace.counterAt(i));
                    work += trace.countAt(i);
                    counts[trace.counterAt(i)] += first ? trace.countAt(i) : 0;
                }
            }
            tests.add(new Test(test, moved, work));
        }
        network = new FlowNetwork(program, distinct);
        dispatcher = new CallResolver(program);
        program.places()
                .forEach(place -> bodies.put(
                        place.file().path()
                                + program.methods().get(place.method()).key(),
                        place));
    }

    public long count(List<Integer> counters) {
        return counters.stream().mapToLong(counter -> counts[counter]).sum();
    }

    public List<Test> testsOf(RoaringBitmap counters) {
        return tests.stream()
                .filter(test -> RoaringBitmap.intersects(test.counters(), counters))
                .toList();
    }

    FlowNetwork network() {
        return network;
    }

    /** Its own comes first. Initializers that hold no code have none. */
    List<Place> bodiesOf(StaticAnalysis.Routine routine) {
        return bodies.get(routine.path() + routine.key());
    }

    /** The bodies that a routine's calls of one declaration were seen to reach. */
    List<Place> calleesOf(StaticAnalysis.Routine caller, String target) {
        RoaringBitmap callees = new RoaringBitmap();
        for (Place body : bodiesOf(caller)) {
            body.body().calls().stream()
                    .filter(site -> site.target().equals(target))
                    .forEach(site -> callees.or(
                            RoaringBitmap.and(dispatcher.candidates(site, body), network.seenFrom(body.index()))));
        }
        return callees.stream().mapToObj(program.places()::get).toList();
    }
}
