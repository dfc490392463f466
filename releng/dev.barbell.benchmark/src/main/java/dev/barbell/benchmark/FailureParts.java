package dev.barbell.benchmark;

import com.google.common.collect.Iterators;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.Settings;
import dev.barbell.model.recording.Recording;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** The parts of the benchmark that follow an edit to its failure and its cause. */
record FailureParts(Path barbell, List<RealFault> faults) {
    List<RealFault> faultsOf(Subject subject) {
        return faults.stream()
                .filter(fault -> fault.subject().equals(subject.name()))
                .toList();
    }

    WatchTiming watch(Subject subject, Path recorded) throws IOException, InterruptedException {
        new EditTiming(subject, recorded, barbell).restore();
        Iterator<RealFault> sample = Iterators.cycle(EditTiming.sample(faultsOf(subject)));
        return WatchTiming.of(subject.name(), recorded, barbell, () -> {
            RealFault fault = sample.next();
            return Map.of(fault.fileIn(recorded), fault.source(subject, recorded.resolveSibling("")));
        });
    }

    /** An application has no list of real faults, so it gets seeded ones. */
    WatchTiming watch(String name, Path clone) throws IOException, InterruptedException {
        Seeder seeder =
                new Seeder(new GitClone(clone), Settings.of(clone).build().modules(), new Random(0));
        return WatchTiming.of(
                name,
                clone,
                barbell,
                () -> seeder.make(Seed.Kind.STATEMENT).orElseThrow().files().entrySet().stream()
                        .collect(Collectors.toMap(file -> clone.resolve(file.getKey()), Map.Entry::getValue)));
    }

    WhyTrial.OfSubject why(Subject subject, Path recorded, Results results) throws IOException, InterruptedException {
        EditTiming project = new EditTiming(subject, recorded, barbell);
        project.restore();
        Recording recording = new ProjectSession(recorded)
                .storedAnalysis(Progress.SILENT)
                .orElseThrow()
                .recording();
        HarmlessEdits harmless = HarmlessEdits.of(recorded, Charset.forName(subject.encoding()), recording);
        List<WhyTrial> trials = new ArrayList<>();
        for (RealFault fault : faultsOf(subject)) {
            results.of(fault.id() + ".why", true, WhyTrial.class, () -> {
                        try (Edits edits =
                                Edits.of(Map.of(fault.fileIn(recorded), fault.source(subject, results.home())))) {
                            harmless.make(fault.id().hashCode(), fault.fileIn(recorded), edits);
                            return WhyTrial.of(fault, recorded, barbell);
                        } finally {
                            project.forgetRuns();
                        }
                    })
                    .ifPresent(trials::add);
        }
        return new WhyTrial.OfSubject(subject.name(), trials);
    }
}
