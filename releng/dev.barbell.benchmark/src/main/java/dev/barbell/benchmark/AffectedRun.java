package dev.barbell.benchmark;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** One {@code run --affected}. It has no tests if it has refused to run. */
record AffectedRun(int code, double seconds, List<Row> tests, Outcomes outcomes) {
    record Row(String id, List<String> because) {}

    private record Json(List<Row> tests) {}

    static AffectedRun in(Path folder, Path barbell) throws IOException, InterruptedException {
        TimedRun run =
                TimedRun.of(folder, "affected", List.of(barbell.toString(), "run", "--affected", "--format", "json"));
        if (run.code() > 1) {
            return new AffectedRun(run.code(), run.seconds(), List.of(), new Outcomes(Map.of()));
        }
        String json = run.json();
        return new AffectedRun(
                run.code(), run.seconds(), new Gson().fromJson(json, Json.class).tests(), Outcomes.ofRanking(json));
    }

    /** Those of the failing methods that it has not seen fail. A class whose set-up fails has no method's name. */
    List<String> missed(Collection<String> failing) {
        List<String> seen = outcomes.failed();
        return failing.stream()
                .filter(method -> method.endsWith("#")
                        ? seen.stream().noneMatch(own -> own.startsWith(method))
                        : !seen.contains(method))
                .toList();
    }
}
