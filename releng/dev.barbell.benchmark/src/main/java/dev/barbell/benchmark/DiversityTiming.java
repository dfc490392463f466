package dev.barbell.benchmark;

import com.google.gson.Gson;
import dev.barbell.core.store.Store;
import dev.barbell.model.program.ShortNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/**
 * One subject's diversity, beside the time to parse it.
 *
 * @param scopeSeconds for the matrix, the π of every file, class and method, and the hot spots
 * @param commandSeconds of all of {@code barbell diversity}, which also has the project's π and rank
 */
record DiversityTiming(
        String subject,
        int conditionals,
        int tests,
        double pi,
        int rank,
        double parseSeconds,
        double scopeSeconds,
        double commandSeconds) {
    private record Json(List<Object> conditionals, int tests, double pi, int rank, double scopeSeconds) {}

    static DiversityTiming of(Subject subject, Path recorded, Path barbell) throws IOException, InterruptedException {
        // Recording one test class of a fresh copy parses all of the main code.
        Path fresh = recorded.resolveSibling(subject.name() + "-parsed");
        new SubjectLayout(subject, fresh).create();
        String testClass =
                new Store(recorded).read().orElseThrow().tests().get(0).test().className();
        TimedRun record = TimedRun.of(
                        fresh,
                        "record",
                        List.of(
                                barbell.toString(),
                                "record",
                                "--format",
                                "json",
                                "--maven-arg=-Dtest=" + ShortNames.topLevel(testClass)))
                .succeeded();
        FileUtils.deleteDirectory(fresh.toFile());
        TimedRun run = TimedRun.of(recorded, "diversity", List.of(barbell.toString(), "diversity", "--format", "json"))
                .succeeded();
        Json json = new Gson().fromJson(run.json(), Json.class);
        return new DiversityTiming(
                subject.name(),
                json.conditionals().size(),
                json.tests(),
                json.pi(),
                json.rank(),
                new Gson().fromJson(record.json(), PathFigures.Parse.class).parseSeconds(),
                json.scopeSeconds(),
                run.seconds());
    }

    static String table(List<DiversityTiming> timings) {
        return "| Subject | Conditionals | Tests that reach one | π | Rank | Parse | Every file, class and method | Whole command |\n|---|--:|--:|--:|--:|--:|--:|--:|\n"
                + timings.stream()
                        .map(each -> String.format(
                                Locale.ROOT,
                                "| %s | %,d | %,d | %.3f | %,d | %.1f s | %.1f s | %.1f s |%n",
                                each.subject(),
                                each.conditionals(),
                                each.tests(),
                                each.pi(),
                                each.rank(),
                                each.parseSeconds(),
                                each.scopeSeconds(),
                                each.commandSeconds()))
                        .collect(Collectors.joining());
    }
}
