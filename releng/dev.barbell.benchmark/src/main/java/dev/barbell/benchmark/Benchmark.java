package dev.barbell.benchmark;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "releng/benchmark",
        mixinStandardHelpOptions = true,
        description = "Measures Barbell beside its peers. A subject that is done is kept.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class Benchmark implements Callable<Integer> {
    private static final Path CHECKOUT = Path.of(System.getProperty("barbell.checkout", ""));

    private static final Path DATA = CHECKOUT.resolve("releng/dev.barbell.benchmark");
    private static final Path BARBELL = CHECKOUT.resolve("barbell");

    private static final String MODEL = "bundles/dev.barbell.predict/src/main/java/dev/barbell/predict/model.json.gz";
    private static final String EDITED = "-edited";

    private enum Part {
        RECORDING,
        BUILDS,
        HISTORIES,
        PATHS,
        FAULTS,
        EDITS,
        WATCH,
        ROUNDS,
        WHY,
        JOBS,
        COVERAGE,
        UPKEEP,
        DIVERSITY,
        MUTATION,
        RELIABILITY,
        SCALE,
        KILLS,
        FAILURES
    }

    @Option(
            names = "--part",
            description =
                    "recording (the default): its cost. builds: record and run beside the build's own test step. histories: run --affected beside the build, along the commits of each --project. paths: impossible pieces, and the faults that verdicts would lose. faults: every strategy on real faults. edits: from an edit to a failure. watch: the same in watch. rounds: 200 saves in one watch. why: the causes of the real faults. jobs: a run in two JVMs. coverage: its lines beside those of JaCoCo. upkeep: coverage along the commits of each --project. diversity: its cost. mutation: mfwa, verdicts and π on held-out mutants. reliability: campaigns, and the shipped model from them. scale: generated projects of 100,000 and 1,000,000 lines. kills: recordings killed at 100 moments. failures: the full runs behind faults.json.")
    private Part part = Part.RECORDING;

    @Option(
            names = "--project",
            paramLabel = "DIR",
            description =
                    "For builds, histories, paths, watch, coverage and upkeep: a local clone to measure, in place of the subjects.")
    private List<Path> projects = new ArrayList<>();

    @Option(
            names = "--commits",
            description = "For histories and upkeep: how many, up to the one that is checked out (default: 30).")
    private int commits = 30;

    @Option(
            names = "--seeds",
            description = "For histories: the edits to try on each commit, besides a reverted fix (default: 2).")
    private int seeds = 2;

    @Option(names = "--jobs", description = "How many of the full runs go at once (default: 2).")
    private int jobs = 2;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SUBJECT", description = "Those to measure (default: all in subjects.json).")
    private List<String> names = new ArrayList<>();

    @Option(names = "--again", description = "Measure subjects that already have a result.")
    private boolean again;

    @Option(names = "--limit", description = "Stop a peer at so many times the plain test time (default: 3).")
    private double limit = 3;

    @Option(names = "--folder", description = "For the subjects, logs and results (default: target/benchmark).")
    private Path folder = CHECKOUT.resolve("target/benchmark");

    public static void main(String[] args) {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Subject> subjects = Subject.readAll(DATA.resolve("subjects.json"));
        List<String> known = subjects.stream().map(Subject::name).toList();
        if (!known.containsAll(names)) {
            throw new CommandLine.ParameterException(spec.commandLine(), "Choose subjects from " + known + ".");
        }
        Results results = new Results(Files.createDirectories(folder).toRealPath(), again);
        List<RealFault> faults = RealFault.readAll(DATA.resolve("faults.json"));
        Function<Subject, List<RealFault>> faultsOf = subject -> faults.stream()
                .filter(fault -> fault.subject().equals(subject.name()))
                .toList();
        FailureParts failures = new FailureParts(BARBELL, faults);
        System.out.println(
                switch (part) {
                    case RECORDING ->
                        new Report(
                                        each(
                                                results,
                                                subjects,
                                                "",
                                                Measurement.class,
                                                (subject, home) ->
                                                        new Measuring(subject, home, BARBELL, limit).measure()),
                                        each(
                                                results,
                                                subjects,
                                                ".loss",
                                                CoverageLoss.class,
                                                (subject, home) -> new Measuring(subject, home, BARBELL, limit)
                                                        .runWithoutRedundant()))
                                .text();
                    case BUILDS -> BuildComparison.tables(builds(results, subjects, faultsOf));
                    case HISTORIES -> histories(results);
                    case PATHS -> PathTrial.tables(paths(results, subjects, faultsOf));
                    case FAULTS ->
                        new FaultReport(each(
                                        results,
                                        subjects,
                                        ".faults",
                                        FaultTrial.OfSubject.class,
                                        (subject, home) -> new FaultTrials(subject, recorded(subject, home))
                                                .on(faultsOf.apply(subject))))
                                .text();
                    case EDITS ->
                        EditLoop.table(each(
                                results,
                                subjects,
                                ".edits",
                                EditLoop.class,
                                (subject, home) -> new EditTiming(subject, recorded(subject, home), BARBELL)
                                        .measure(faultsOf.apply(subject))));
                    case WATCH ->
                        WatchTiming.table(
                                projects.isEmpty()
                                        ? each(
                                                results,
                                                subjects,
                                                ".watch",
                                                WatchTiming.class,
                                                (subject, home) -> failures.watch(subject, recorded(subject, home)))
                                        : eachProject(results, ".watch", WatchTiming.class, failures::watch));
                    case ROUNDS ->
                        WatchSoak.table(each(
                                results,
                                subjects,
                                ".rounds",
                                WatchSoak.class,
                                (subject, home) -> WatchSoak.of(
                                        subject,
                                        recordedIn(subject, home.resolveSibling(subject.name() + "-watched")),
                                        recordedIn(subject, home.resolveSibling(subject.name() + "-twin")),
                                        BARBELL)));
                    case WHY ->
                        WhyTrial.table(each(
                                results,
                                subjects,
                                ".why",
                                WhyTrial.OfSubject.class,
                                (subject, home) -> failures.why(subject, recorded(subject, home), results)));
                    case JOBS ->
                        JobsTiming.table(each(
                                results,
                                subjects,
                                ".jobs",
                                JobsTiming.class,
                                (subject, home) -> JobsTiming.of(subject.name(), recorded(subject, home), BARBELL)));
                    case COVERAGE ->
                        CoverageAgreement.table(
                                projects.isEmpty()
                                        ? each(
                                                results,
                                                subjects,
                                                ".coverage",
                                                CoverageAgreement.class,
                                                (subject, home) -> CoverageAgreement.of(
                                                        subject.name(), recorded(subject, home), BARBELL))
                                        : eachProject(
                                                results,
                                                ".coverage",
                                                CoverageAgreement.class,
                                                (name, clone) -> CoverageAgreement.of(name, clone, BARBELL)));
                    case UPKEEP ->
                        CoverageUpkeep.table(eachProject(
                                results,
                                ".upkeep",
                                CoverageUpkeep.class,
                                (name, clone) ->
                                        CoverageUpkeep.of(name, new GitClone(clone), commits, results, BARBELL)));
                    case DIVERSITY -> diversity(results, subjects);
                    case MUTATION -> mutation(results, subjects);
                    case RELIABILITY -> reliability(results, subjects);
                    case SCALE -> ScaleTrial.tables(scale(results, 1000), scale(results, 10_000));
                    case KILLS ->
                        results.of(
                                        "kills",
                                        true,
                                        Kills.class,
                                        () -> Kills.measure(results.home().resolve("killed"), BARBELL))
                                .orElseThrow()
                                .text();
                    case FAILURES -> failures(results, subjects, faults);
                });
        return 0;
    }

    private List<BuildComparison> builds(
            Results results, List<Subject> subjects, Function<Subject, List<RealFault>> faultsOf)
            throws IOException, InterruptedException {
        if (projects.isEmpty()) {
            return each(results, subjects, ".build", BuildComparison.class, (subject, home) -> {
                Path copy = home.resolveSibling(subject.name() + EDITED);
                new SubjectLayout(subject, copy).create();
                return BuildComparison.measure(subject.name(), copy, BARBELL)
                        .withFailFast(new EditTiming(subject, copy, BARBELL)
                                .failFast(faultsOf.apply(subject))
                                .values());
            });
        }
        return eachProject(
                results,
                ".build",
                BuildComparison.class,
                (name, clone) -> BuildComparison.measure(name, clone, BARBELL));
    }

    private List<PathTrial> paths(Results results, List<Subject> subjects, Function<Subject, List<RealFault>> faultsOf)
            throws IOException, InterruptedException {
        if (projects.isEmpty()) {
            return each(results, subjects, ".paths", PathTrial.class, (subject, home) -> {
                Path copy = home.resolveSibling(subject.name() + EDITED);
                new SubjectLayout(subject, copy).create();
                return PathTrial.of(
                        subject.name(), copy, BARBELL, Lists.transform(faultsOf.apply(subject), RealFault::failing));
            });
        }
        return eachProject(
                results,
                ".paths",
                PathTrial.class,
                (name, clone) -> PathTrial.of(name, clone, BARBELL, SeededFailures.keptIn(results, name)));
    }

    private String histories(Results results) throws IOException, InterruptedException {
        if (projects.isEmpty()) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "Name a Git clone of a Maven project with --project.");
        }
        Map<String, List<HistoryStep>> walks = new LinkedHashMap<>();
        for (Path project : projects) {
            Path repository = project.toRealPath();
            List<String> history = new GitClone(repository).lastCommits(commits + 1);
            walks.put(
                    String.valueOf(repository.getFileName()),
                    new HistoryWalk(repository, BARBELL, results).walk(history, seeds));
        }
        return new HistoryReport(walks).text();
    }

    private String diversity(Results results, List<Subject> subjects) throws IOException, InterruptedException {
        List<DiversityTiming> timings = each(
                results,
                subjects,
                ".diversity",
                DiversityTiming.class,
                (subject, home) -> DiversityTiming.of(subject, recorded(subject, home), BARBELL));
        DiversityScale scale = results.of(
                        "diversity-scale",
                        true,
                        DiversityScale.class,
                        () -> DiversityScale.measure(results.home().resolve("diversity")))
                .orElseThrow();
        return DiversityTiming.table(timings) + "\n" + scale.text();
    }

    private String mutation(Results results, List<Subject> subjects) throws IOException, InterruptedException {
        List<Subject> mutated =
                subjects.stream().filter(subject -> subject.mutated() != null).toList();
        return MutationTrial.tables(each(results, mutated, ".mutation", MutationTrial.class, (subject, home) -> {
            Path copy = home.resolveSibling(subject.name() + "-mutated");
            return MutationTrial.of(
                    subject,
                    copy,
                    results.of(
                                    subject.name() + ".mutation-time",
                                    true,
                                    MutationTiming.class,
                                    () -> MutationTiming.of(subject, copy, BARBELL))
                            .orElseThrow());
        }));
    }

    private String reliability(Results results, List<Subject> subjects) throws IOException, InterruptedException {
        List<CampaignTrial> campaigns = each(
                results,
                subjects,
                ".campaign",
                CampaignTrial.class,
                (subject, home) -> CampaignTrial.of(subject, recorded(subject, home)));
        Map<String, Path> projects = Maps.toMap(
                Lists.transform(campaigns, CampaignTrial::subject),
                name -> results.home().resolve(name + EDITED));
        // A model from only some of the subjects is not for shipping.
        return CampaignTrial.tables(campaigns)
                + ShippedModel.rebuild(
                        projects,
                        campaigns.size() == subjects.size()
                                ? CHECKOUT.resolve(MODEL)
                                : results.home().resolve("model.json.gz"));
    }

    private static ScaleTrial scale(Results results, int classes) throws IOException, InterruptedException {
        String name = "generated-" + classes;
        return results.of(
                        name,
                        true,
                        ScaleTrial.class,
                        () -> ScaleTrial.measure(results.home().resolve(name), classes))
                .orElseThrow();
    }

    private Path failures(Results results, List<Subject> subjects, List<RealFault> faults)
            throws IOException, InterruptedException {
        List<RealFault> updated = new FullRuns(results, jobs)
                .update(faults, subjects.stream().filter(this::isChosen).toList());
        return Files.writeString(
                DATA.resolve("faults.json"),
                new GsonBuilder()
                                .setPrettyPrinting()
                                .disableHtmlEscaping()
                                .create()
                                .toJson(updated) + "\n");
    }

    private boolean isChosen(Subject subject) {
        return names.isEmpty() || names.contains(subject.name());
    }

    /** A copy of the subject of its own, in which no test has failed. */
    private static Path recorded(Subject subject, Path home) throws IOException, InterruptedException {
        return recordedIn(subject, home.resolveSibling(subject.name() + EDITED));
    }

    private static Path recordedIn(Subject subject, Path copy) throws IOException, InterruptedException {
        new SubjectLayout(subject, copy).create();
        if (!Files.exists(copy.resolve(".barbell/recording.gz"))) {
            TimedRun.of(copy, "record", List.of(BARBELL.toString(), "record")).succeeded();
        }
        return copy;
    }

    private interface ProjectStep<T> {
        T take(String name, Path clone) throws IOException, InterruptedException;
    }

    private <T> List<T> eachProject(Results results, String suffix, Class<T> type, ProjectStep<T> step)
            throws IOException, InterruptedException {
        List<T> all = new ArrayList<>();
        for (Path project : projects) {
            Path clone = project.toRealPath();
            String name = String.valueOf(clone.getFileName());
            results.of(name + suffix, true, type, () -> step.take(name, clone)).ifPresent(all::add);
        }
        return all;
    }

    private interface Step<T> {
        T take(Subject subject, Path home) throws IOException, InterruptedException;
    }

    /** Takes a step on the chosen subjects that have no result of it, and returns all the results that there are. */
    private <T> List<T> each(Results results, List<Subject> subjects, String suffix, Class<T> type, Step<T> step)
            throws IOException, InterruptedException {
        List<T> all = new ArrayList<>();
        for (Subject subject : subjects) {
            results.of(
                            subject.name() + suffix,
                            isChosen(subject),
                            type,
                            () -> step.take(subject, results.home().resolve(subject.name())))
                    .ifPresent(all::add);
        }
        return all;
    }
}
