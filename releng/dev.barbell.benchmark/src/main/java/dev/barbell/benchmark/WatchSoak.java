package dev.barbell.benchmark;

import com.google.common.collect.Iterables;
import dev.barbell.core.project.SourceFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Seeded rounds of edits, breaks and fixes in one {@code watch}, each beside a new {@code run --fail-fast} in a twin.
 *
 * @param differences the rounds whose verdicts differ, or in which {@code run}'s failure is not among those of
 *     {@code watch}
 */
record WatchSoak(String subject, int rounds, int red, List<String> differences, long earlyHeap, long lastHeap) {
    private static final int ROUNDS = 200;
    private static final int EARLY_ROUND = 20;
    private static final int MOST_EDITED_FILES = 4;

    /** A broken loop may never end. */
    private static final String TIME_LIMIT = "--timeout=10s";

    /** Both folders are recorded copies of the subject. */
    static WatchSoak of(Subject subject, Path watched, Path twin, Path barbell)
            throws IOException, InterruptedException {
        Random random = new Random(0);
        List<Path> files = SourceFiles.in(List.of(watched.resolve("src/main/java")));
        Map<Path, Edits> open = new LinkedHashMap<>();
        List<String> differences = new ArrayList<>();
        int red = 0;
        long earlyHeap = 0;
        try (WatchProcess watch = new WatchProcess(barbell, watched, TIME_LIMIT)) {
            boolean passing = watch.awaitVerdict().passing();
            for (int round = 1; round <= ROUNDS; round++) {
                if (open.size() >= MOST_EDITED_FILES || (!passing && random.nextInt(4) > 0)) {
                    Path undone = passing ? Iterables.get(open.keySet(), 0) : Iterables.getLast(open.keySet());
                    Objects.requireNonNull(open.remove(undone)).close();
                } else {
                    Map.Entry<Path, String> edit = editAmong(
                            files.stream()
                                    .filter(file -> !open.containsKey(file))
                                    .toList(),
                            random);
                    byte[] text = edit.getValue().getBytes(StandardCharsets.ISO_8859_1);
                    open.put(
                            edit.getKey(),
                            Edits.of(Map.of(
                                    edit.getKey(), text, twin.resolve(watched.relativize(edit.getKey())), text)));
                }
                WatchProcess.Verdict verdict = watch.awaitVerdict();
                TimedRun run = TimedRun.of(twin, "run", List.of(barbell.toString(), "run", "--fail-fast", TIME_LIMIT));
                List<String> failed = Pattern.compile("(?m)^Failed: (\\S+):")
                        .matcher(run.output())
                        .results()
                        .map(found -> found.group(1))
                        .toList();
                passing = verdict.passing();
                red += passing ? 0 : 1;
                if (passing != (run.code() == 0) || !verdict.failed().containsAll(failed)) {
                    differences.add("Round " + round + ": " + verdict + ", against exit code " + run.code() + " with "
                            + failed + ".");
                }
                earlyHeap = round == EARLY_ROUND ? watch.liveHeap(watched) : earlyHeap;
            }
            return new WatchSoak(subject.name(), ROUNDS, red, differences, earlyHeap, watch.liveHeap(watched));
        } finally {
            for (Edits edits : open.values()) {
                edits.close();
            }
        }
    }

    /** A file with its new text. Half of the edits are harmless, and the others break a statement. */
    private static Map.Entry<Path, String> editAmong(List<Path> files, Random random) throws IOException {
        boolean isHarmless = random.nextBoolean();
        while (true) {
            Path file = files.get(random.nextInt(files.size()));
            String text = Files.readString(file, StandardCharsets.ISO_8859_1);
            Optional<String> edited = isHarmless
                    ? HarmlessEdits.edit(
                            text, 1 + random.nextInt((int) text.lines().count()), random)
                    : Seeder.withABreak(text, random);
            if (edited.isPresent()) {
                return Map.entry(file, edited.get());
            }
        }
    }

    static String table(List<WatchSoak> soaks) {
        return Markdown.table(
                        soaks,
                        WatchSoak::subject,
                        "Rounds | Red | Other verdicts | Heap after the 20th | After the last",
                        soak -> Markdown.format(
                                "%d | %d | %d | %.1f MB | %.1f MB",
                                soak.rounds,
                                soak.red,
                                soak.differences.size(),
                                soak.earlyHeap / 1e6,
                                soak.lastHeap / 1e6))
                + soaks.stream().flatMap(soak -> soak.differences.stream()).collect(Collectors.joining("\n"));
    }
}
