package dev.barbell.benchmark;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.diagnosis.Diagnosis;
import dev.barbell.core.diagnosis.FailureDiagnoser;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.model.failures.Spectrum;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.roaringbitmap.RoaringBitmap;

/**
 * What Barbell says of the first failure of one real fault among harmless edits.
 *
 * @param rankedFirst whether the likeliest edit before any rerun is in the faulty file
 * @param plainFirst whether the likeliest statement by Ochiai alone is, as a chance where several files tie
 * @param proved whether {@code why} proves edits, all of them in the faulty file
 */
record WhyTrial(String fault, boolean rankedFirst, double plainFirst, boolean proved, double seconds) {
    record OfSubject(String subject, List<WhyTrial> trials) {}

    /** The project has the fault and the other edits, and has not run since. */
    static WhyTrial of(RealFault fault, Path project, Path barbell) throws IOException, InterruptedException {
        TimedRun run = TimedRun.of(project, "fail-fast", List.of(barbell.toString(), "run", "--fail-fast"));
        if (run.code() != 1) {
            throw new IllegalStateException("No test failed. See " + run.log() + ".");
        }
        String faulty = SourceFiles.relative(project, fault.fileIn(project));
        RecordingAnalysis analysis =
                new ProjectSession(project).storedAnalysis(Progress.SILENT).orElseThrow();
        Diagnosis first = FailureDiagnoser.withoutReruns(analysis).get(0);
        TimedRun why = TimedRun.of(
                        project,
                        fault.id() + ".why",
                        List.of(barbell.toString(), "why", "--format", "json", "--test", first.id()))
                .succeeded();
        JsonObject found = JsonParser.parseString(why.json())
                .getAsJsonObject()
                .getAsJsonArray("failures")
                .get(0)
                .getAsJsonObject();
        return new WhyTrial(
                fault.id(),
                first.likeliest()
                        .filter(suspect -> suspect.at().file().equals(faulty))
                        .isPresent(),
                plainChanceOf(
                        faulty, analysis.recording(), first.result().test().key()),
                found.get("proved").getAsBoolean()
                        && found.get("cause").getAsString().equals("edit")
                        && found.getAsJsonArray("edits").asList().stream()
                                .allMatch(edit -> edit.getAsJsonObject()
                                        .get("file")
                                        .getAsString()
                                        .equals(faulty)),
                why.seconds());
    }

    /** The share of the best statements that is in the file. */
    private static double plainChanceOf(String file, Recording recording, TestKey failed) {
        RecordedTest test = recording.tests().stream()
                .filter(each -> each.test().key().equals(failed))
                .findFirst()
                .orElseThrow();
        Program program = recording.version(test.lastRun().codeVersion());
        Spectrum spectrum = new Spectrum(recording, program);
        RoaringBitmap ran = spectrum.ranBy(failed);
        NavigableMap<Double, List<String>> files = new TreeMap<>(Map.of(0.0, List.of("")));
        for (Program.Place place : program.places()) {
            place.body().statements().stream()
                    .map(statement -> place.firstCounter() + statement.counter())
                    .filter(ran::contains)
                    .forEach(counter -> files.computeIfAbsent(
                                    spectrum.ochiai(RoaringBitmap.bitmapOf(counter)), score -> new ArrayList<>())
                            .add(place.file().path()));
        }
        List<String> best = files.lastEntry().getValue();
        return (double) Collections.frequency(best, file) / best.size();
    }

    static String table(List<OfSubject> subjects) {
        OfSubject all = new OfSubject(
                "all", subjects.stream().flatMap(each -> each.trials().stream()).toList());
        return Markdown.table(
                Stream.concat(subjects.stream(), Stream.of(all)).toList(),
                OfSubject::subject,
                "Faults | Ranked first | By plain Ochiai | Proved | `why`: median",
                each -> cells(each.trials()));
    }

    private static String cells(List<WhyTrial> trials) {
        return Markdown.format(
                "%d | %d | %.1f | %d | %.1f s",
                trials.size(),
                trials.stream().filter(WhyTrial::rankedFirst).count(),
                trials.stream().mapToDouble(WhyTrial::plainFirst).sum(),
                trials.stream().filter(WhyTrial::proved).count(),
                new Median()
                        .evaluate(trials.stream().mapToDouble(WhyTrial::seconds).toArray()));
    }
}
