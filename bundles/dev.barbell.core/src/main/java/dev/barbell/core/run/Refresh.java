package dev.barbell.core.run;

import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.TestRun;
import dev.barbell.core.store.Journal;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.recording.Recording;
import dev.barbell.source.InstrumentedProgram;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the recording up to date with a run in which only the tests that need it have probes. */
final class Refresh {
    private final Journal journal;
    private final InstrumentedProgram probed;
    private final Recording.Run run;
    private final Footprints footprints;

    Refresh(Path root, RunContext plain, List<Suite> suites, Inventory inventory, Journal journal, Strategy strategy)
            throws IOException, InterruptedException {
        this.journal = journal;
        Optional<Recording> stored = journal.recording();
        probed = inventory.instrument(
                stored.map(recording -> recording.versions().values()).orElse(List.of()),
                stored.map(Recording::hasStates).orElse(strategy.weighsEvents()));
        run = inventory.runOn(probed.program(), plain.project().unseen());
        footprints = new Footprints(root, probed.program(), run, suites);
        inventory.addTo(journal);
        if (stored.isEmpty()) {
            journal.begin(probed.program(), run);
        } else {
            journal.add(probed.program());
        }
    }

    InstrumentedProgram probed() {
        return probed;
    }

    Recording.Run completed() {
        return run.completed();
    }

    void add(TestRun test) {
        journal.add(footprints.of(test, journal.withHistory(test.result(), true)));
    }

    /** Makes today's code the recording's, if no test is left whose trace may be out of date. */
    void advanceIfWhole(Agenda agenda, @Nullable Outlook outlook, Set<String> gone) {
        Map<Boolean, List<String>> byOutdated = Stream.ofNullable(outlook)
                .flatMap(known -> known.recording().tests().stream()
                        .map(test -> Map.entry(
                                known.order().impact().on(test.test()).outdated(),
                                test.test().key())))
                .collect(Collectors.partitioningBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        Stream<String> due = Stream.concat(
                byOutdated.getOrDefault(true, List.of()).stream(),
                agenda.allKeys().stream().filter(agenda::isNew));
        if (due.allMatch(key -> agenda.ran(key) || gone.contains(key))) {
            journal.advance(completed(), byOutdated.getOrDefault(false, List.of()));
        }
    }
}
