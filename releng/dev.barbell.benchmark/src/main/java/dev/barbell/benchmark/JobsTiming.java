package dev.barbell.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Seconds of a full {@code run} in one JVM and in two. {@code differences} are the tests that end otherwise. */
record JobsTiming(String subject, double one, double two, List<String> differences) {
    /** The project is recorded. */
    static JobsTiming of(String name, Path project, Path barbell) throws IOException, InterruptedException {
        TimedRun.of(project, "restore", List.of(barbell.toString(), "run", "--affected"))
                .succeeded();
        TimedRun two = run(project, barbell, 2);
        TimedRun one = run(project, barbell, 1);
        return new JobsTiming(
                name, one.seconds(), two.seconds(), outcomesOf(one).differencesFrom(outcomesOf(two)));
    }

    private static TimedRun run(Path project, Path barbell, int jobs) throws IOException, InterruptedException {
        return TimedRun.of(
                project,
                "jobs-" + jobs,
                List.of(barbell.toString(), "run", "--format", "json", "--jobs", Integer.toString(jobs)));
    }

    private static Outcomes outcomesOf(TimedRun run) throws IOException {
        return Outcomes.ofRanking(run.json());
    }

    static String table(List<JobsTiming> timings) {
        return Markdown.table(
                timings,
                JobsTiming::subject,
                "`--jobs 1` | `--jobs 2` | Times as fast | Other outcomes",
                each -> Markdown.format(
                        "%.0f s | %.0f s | %.2f | %d",
                        each.one, each.two, each.one / each.two, each.differences.size()));
    }
}
