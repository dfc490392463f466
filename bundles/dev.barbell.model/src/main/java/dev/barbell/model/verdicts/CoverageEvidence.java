package dev.barbell.model.verdicts;

import dev.barbell.model.program.CallResolver;
import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.program.Region;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.Trace;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** Says what a trace covers, and whether its probes saw all that it ran. */
final class CoverageEvidence {
    private final Program program;
    private final BitSet uncounted = new BitSet();
    private final BitSet callsUnprobed = new BitSet();
    private final Set<String> unprobedClasses = new HashSet<>();
    private final Set<String> classesWithCode = new HashSet<>();

    CoverageEvidence(Program program) {
        this.program = program;
        program.methods().forEach(method -> classesWithCode.add(ShortNames.topLevel(method.className())));
        RoaringBitmap unprobed = new RoaringBitmap();
        for (Place place : program.places()) {
            if (!program.isProbed(place)) {
                unprobed.add(place.index());
                unprobedClasses.add(program.methods().get(place.method()).className());
            }
            List<Region> regions = place.body().regions();
            for (Region region : regions.stream()
                    .filter(each -> each.thrown() != Region.NEVER)
                    .toList()) {
                // Of the counters of exceptions, only that of the body's own is an outcome.
                int thrown = place.firstCounter() + region.thrown();
                uncounted.set(region.equals(regions.get(0)) ? thrown + 1 : thrown, thrown + 2);
            }
        }
        CallResolver dispatcher = new CallResolver(program);
        for (Place place : unprobed.isEmpty() ? List.<Place>of() : program.places()) {
            for (CallSite site : place.body().calls()) {
                if (RoaringBitmap.intersects(dispatcher.candidates(site, place), unprobed)) {
                    (site.reachedBy().isEmpty() ? List.of(0) : site.reachedBy())
                            .forEach(counter -> callsUnprobed.set(place.firstCounter() + counter));
                }
            }
        }
    }

    /**
     * Each counter that moved, and for each the further item that it moved more often than an exception cut its body
     * short or was caught in it. That tells a statement that ended from one that only started.
     */
    RoaringBitmap coveredBy(Trace trace) {
        RoaringBitmap covered = new RoaringBitmap();
        int endOfBody = 0;
        long cut = 0;
        for (int i = 0; i < trace.size(); i++) {
            int counter = trace.counterAt(i);
            if (counter >= endOfBody) {
                Place place = program.placeOfCounter(counter);
                List<Region> regions = place.body().regions();
                endOfBody = place.firstCounter() + place.body().counters();
                cut = regions.isEmpty() || regions.get(0).thrown() == Region.NEVER
                        ? 0
                        : trace.count(place.firstCounter() + regions.get(0).thrown() + 1);
                for (int caught : place.body().catches()) {
                    cut += trace.count(place.firstCounter() + caught);
                }
            }
            if (!uncounted.get(counter)) {
                covered.add(2 * counter);
                if (trace.countAt(i) > cut) {
                    covered.add(2 * counter + 1);
                }
            }
        }
        return covered;
    }

    boolean mayHaveRunUnprobed(TestCoverage coverage, List<Trace> traces) {
        if (coverage.enteredClasses().stream().anyMatch(classesWithCode::contains)) {
            // A class loader or another agent had changed it, so its probed copy could not stand in.
            return true;
        }
        return !unprobedClasses.isEmpty()
                && (!Collections.disjoint(coverage.usedClasses(), unprobedClasses)
                        || traces.stream()
                                .anyMatch(trace -> IntStream.range(0, trace.size())
                                        .map(trace::counterAt)
                                        .anyMatch(callsUnprobed::get)));
    }
}
