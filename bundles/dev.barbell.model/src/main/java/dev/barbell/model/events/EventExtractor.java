package dev.barbell.model.events;

import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.recording.EntryCalls;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TraceTranslation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Picks the events out of a recording's entries: the calls that the tests' own code made. */
final class EventExtractor {
    private final Recording recording;
    private final Program program;
    private final Map<String, TraceTranslation> translations = new HashMap<>();
    private final Map<Integer, List<String>> earlyCalls = new HashMap<>();

    EventExtractor(Recording recording) {
        this.recording = recording;
        program = recording.program();
    }

    /** One sequence for each invocation that made a call. */
    List<EntryCalls> of(RecordedTest test) {
        String version = test.coverage().codeVersion();
        return test.coverage().invocations().stream()
                .map(invocation -> invocation.trace().entries())
                .map(entries -> version.equals(program.version())
                        ? entries
                        : entries.renumbered(translations.computeIfAbsent(
                                version, old -> new TraceTranslation(recording.version(old), program))::body))
                .map(this::events)
                .filter(events -> events.length() > 0)
                .toList();
    }

    /** A constructor is entered after the calls ahead of its own body, so going backwards finds those. */
    private EntryCalls events(EntryCalls entries) {
        Deque<Integer> kept = new ArrayDeque<>();
        List<String> expected = new ArrayList<>();
        for (int i = entries.length() - 1; i >= 0; i--) {
            Place place = program.places().get(entries.bodyAt(i));
            String key = place.body().key();
            if (key.endsWith(Method.STATIC_INITIALIZER) || key.endsWith(Method.INSTANCE_INITIALIZER)) {
                continue;
            } else if (!expected.remove(key)) {
                kept.push(i);
                expected.clear();
            }
            expected.addAll(earlyCalls.computeIfAbsent(place.index(), same -> earlyCallsOf(place)));
        }
        return new EntryCalls(
                kept.stream().mapToInt(entries::bodyAt).toArray(),
                kept.stream().mapToLong(entries::stateAt).toArray());
    }

    private List<String> earlyCallsOf(Place place) {
        List<String> keys = new ArrayList<>();
        for (CallSite call :
                place.body().calls().stream().filter(CallSite::early).toList()) {
            Place fields = call.target().endsWith(Method.INSTANCE_INITIALIZER)
                    ? program.find(call.target(), place.file().module())
                    : null;
            keys.addAll(
                    fields == null
                            ? List.of(call.target())
                            : fields.body().calls().stream()
                                    .filter(CallSite::early)
                                    .map(CallSite::target)
                                    .toList());
        }
        return keys;
    }
}
