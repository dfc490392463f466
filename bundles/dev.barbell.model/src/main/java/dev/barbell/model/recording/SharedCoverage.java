package dev.barbell.model.recording;

import com.google.common.collect.Lists;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Gives each test its own traces and those of all the once-only code that it relies on, whichever test ran that. A test
 * relies on a class's initializers when it enters the class or a subclass or uses one of its static fields, and on a
 * lazy singleton when it enters the method that guards it.
 */
public final class SharedCoverage {
    private final Recording recording;
    private final Program program;
    private final Map<String, TraceTranslation> translations = new HashMap<>();
    private final List<OnceOnlyTrace> recordedOnce = new ArrayList<>();
    private final List<Trace> once = new ArrayList<>();
    private final List<Trace> exactOnce = new ArrayList<>();
    private final Map<String, RoaringBitmap> onceByClass = new HashMap<>();
    private final Map<Integer, RoaringBitmap> onceByGuard = new HashMap<>();
    private final Map<String, List<String>> supertypes = new HashMap<>();
    private final Map<Integer, RoaringBitmap> reliedOnByBody = new HashMap<>();
    private final IdentityHashMap<Trace, RoaringBitmap> reliedOnByOnce = new IdentityHashMap<>();

    public SharedCoverage(Recording recording) {
        this(recording, recording.program());
    }

    /** Gives traces in the numbers of that version. */
    public SharedCoverage(Recording recording, Program program) {
        this.recording = recording;
        this.program = program;
        program.files().forEach(file -> file.types().forEach(type -> supertypes.put(type.name(), type.supertypes())));
        for (OnceOnlyTrace code : recording.onceOnly()) {
            Place place = program.find(code.body(), code.module());
            if (place == null) {
                continue;
            }
            Method method = program.methods().get(place.method());
            boolean initializer = code.body().endsWith(Method.STATIC_INITIALIZER);
            RoaringBitmap trigger = initializer
                    ? onceByClass.computeIfAbsent(method.className(), name -> new RoaringBitmap())
                    : onceByGuard.computeIfAbsent(place.index(), index -> new RoaringBitmap());
            trigger.add(once.size());
            recordedOnce.add(code);
            once.add(translated(code.trace(), code.codeVersion(), true));
            exactOnce.add(translated(code.trace(), code.codeVersion(), false));
        }
    }

    private Trace translated(Trace trace, String version, boolean guess) {
        return version.equals(program.version())
                ? trace
                : translationFrom(version).of(trace, guess);
    }

    private TraceTranslation translationFrom(String version) {
        return translations.computeIfAbsent(version, old -> new TraceTranslation(recording.version(old), program));
    }

    /** Only those of the once-only code that it relies on, also through the work of earlier tests. */
    public List<Trace> onceOnlyOf(RecordedTest test) {
        return Lists.transform(onceOnlyBehind(test.coverage()), once::get);
    }

    /** The same for one run, each as it was recorded. */
    public List<OnceOnlyTrace> onceOnlyCodeOf(TestCoverage run) {
        return Lists.transform(onceOnlyBehind(run), recordedOnce::get);
    }

    private List<Integer> onceOnlyBehind(TestCoverage run) {
        return onceOnlyBehind(
                Stream.concat(run.traces(), run.reliedOn())
                        .map(trace -> translated(trace, run.codeVersion(), true))
                        .toList(),
                run);
    }

    /** Its invocations' first. Tests that share a trace get the same object. */
    public List<Trace> tracesOf(RecordedTest test) {
        return tracesOf(test.coverage(), true);
    }

    /** The same for one run, with no counts for the bodies whose statements have changed since. */
    public List<Trace> exactTracesOf(TestCoverage run) {
        return tracesOf(run, false);
    }

    /** The bodies that the run entered, and of which {@link #exactTracesOf} has no counts. */
    public RoaringBitmap bodiesWithoutCounts(TestCoverage run) {
        return run.codeVersion().equals(program.version())
                ? new RoaringBitmap()
                : RoaringBitmap.bitmapOfUnordered(run.traces()
                        .flatMapToInt(translationFrom(run.codeVersion())::bodiesLostBy)
                        .toArray());
    }

    private List<Trace> tracesOf(TestCoverage coverage, boolean guess) {
        List<Trace> traces = new ArrayList<>();
        coverage.traces().forEach(trace -> traces.add(translated(trace, coverage.codeVersion(), guess)));

        traces.addAll(Lists.transform(onceOnlyBehind(traces, coverage), (guess ? once : exactOnce)::get));
        return traces;
    }

    private List<Integer> onceOnlyBehind(List<Trace> own, TestCoverage coverage) {
        List<Integer> indexes = new ArrayList<>();
        RoaringBitmap fresh = reliedOn(own);
        coverage.usedClasses().forEach(name -> addInitializers(name, fresh));
        RoaringBitmap credited = new RoaringBitmap();
        while (!fresh.isEmpty()) {
            int next = fresh.first();
            credited.add(next);
            indexes.add(next);
            fresh.or(reliedOnByOnce.computeIfAbsent(once.get(next), trace -> reliedOn(List.of(trace))));
            fresh.andNot(credited);
        }
        return indexes;
    }

    private RoaringBitmap reliedOn(List<Trace> traces) {
        RoaringBitmap entered = new RoaringBitmap();
        traces.forEach(trace -> entered.or(trace.entered()));
        RoaringBitmap relied = new RoaringBitmap();
        for (int body : entered) {
            relied.or(reliedOnByBody.computeIfAbsent(body, this::reliedOn));
        }
        return relied;
    }

    private RoaringBitmap reliedOn(int body) {
        Place place = program.places().get(body);
        RoaringBitmap relied = new RoaringBitmap();
        addInitializers(program.methods().get(place.method()).className(), relied);
        place.body().staticsOf().forEach(name -> addInitializers(name, relied));
        relied.or(onceByGuard.getOrDefault(body, new RoaringBitmap()));
        return relied;
    }

    private void addInitializers(String className, RoaringBitmap relied) {
        List<String> initialized = new ArrayList<>(supertypes.getOrDefault(className, List.of()));
        initialized.add(className);
        initialized.stream().map(onceByClass::get).filter(Objects::nonNull).forEach(relied::or);
    }
}
