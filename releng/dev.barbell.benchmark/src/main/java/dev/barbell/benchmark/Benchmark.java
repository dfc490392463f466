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
        System.out.println(measure(new SubjectSteps(results, subjects, names, projects, BARBELL), faults));
        return 0;
    }

    private Object measure(SubjectSteps steps, List<RealFault> faults) throws IOException, InterruptedException {
        Results results = steps.results();
        FailureParts failures = new FailureParts(BARBELL, faults);
        return switch (part) {
            case RECORDING -> recording(steps);
            case BUILDS -> BuildComparison.tables(builds(steps, failures));
            case HISTORIES -> histories(results);
            case PATHS -> PathTrial.tables(paths(steps, failures));
            case FAULTS ->
                new FaultReport(steps.onRecorded(
                                ".faults",
                                FaultTrial.OfSubject.class,
                                (subject, copy) -> new FaultTrials(subject, copy).on(failures.faultsOf(subject))))
                        .text();
            case EDITS ->
                EditLoop.table(steps.onRecorded(
                        ".edits",
                        EditLoop.class,
                        (subject, copy) -> new EditTiming(subject, copy, BARBELL).measure(failures.faultsOf(subject))));
            case WATCH ->
                WatchTiming.table(
                        projects.isEmpty()
                                ? steps.onRecorded(".watch", WatchTiming.class, failures::watch)
                                : steps.onProjects(".watch", WatchTiming.class, failures::watch));
            case ROUNDS ->
                WatchSoak.table(steps.onSubjects(
                        ".rounds",
                        WatchSoak.class,
                        (subject, home) -> WatchSoak.of(
                                subject,
                                steps.recorded(subject, "-watched"),
                                steps.recorded(subject, "-twin"),
                                BARBELL)));
            case WHY ->
                WhyTrial.table(steps.onRecorded(
                        ".why", WhyTrial.OfSubject.class, (subject, copy) -> failures.why(subject, copy, results)));
            case JOBS ->
                JobsTiming.table(steps.onRecorded(
                        ".jobs", JobsTiming.class, (subject, copy) -> JobsTiming.of(subject.name(), copy, BARBELL)));
            case COVERAGE -> CoverageAgreement.table(agreement(steps));
            case UPKEEP ->
                CoverageUpkeep.table(steps.onProjects(
                        ".upkeep",
                        CoverageUpkeep.class,
                        (name, clone) -> CoverageUpkeep.of(name, new GitClone(clone), commits, results, BARBELL)));
            case DIVERSITY -> diversity(steps);
            case MUTATION -> mutation(steps);
            case RELIABILITY -> reliability(steps);
            case SCALE -> ScaleTrial.tables(scale(results, 1000), scale(results, 10_000));
            case KILLS ->
                results.of(
                                "kills",
                                true,
                                Kills.class,
                                () -> Kills.measure(results.home().resolve("killed"), BARBELL))
                        .orElseThrow()
                        .text();
            case FAILURES -> failures(steps, faults);
        };
    }

    private String recording(SubjectSteps steps) throws IOException, InterruptedException {
        return new Report(
                        steps.onSubjects(
                                "",
                                Measurement.class,
                                (subject, home) -> new Measuring(subject, home, BARBELL, limit).measure()),
                        steps.onSubjects(
                                ".loss",
                                CoverageLoss.class,
                                (subject, home) -> new Measuring(subject, home, BARBELL, limit).runWithoutRedundant()))
                .text();
    }

    private List<BuildComparison> builds(SubjectSteps steps, FailureParts failures)
            throws IOException, InterruptedException {
        if (!projects.isEmpty()) {
            return steps.onProjects(
                    ".build", BuildComparison.class, (name, clone) -> BuildComparison.measure(name, clone, BARBELL));
        }
        return steps.onSubjects(".build", BuildComparison.class, (subject, home) -> {
            Path copy = steps.copyOf(subject, SubjectSteps.EDITED);
            return BuildComparison.measure(subject.name(), copy, BARBELL)
                    .withFailFast(new EditTiming(subject, copy, BARBELL)
                            .failFast(failures.faultsOf(subject))
                            .values());
        });
    }

    private List<PathTrial> paths(SubjectSteps steps, FailureParts failures) throws IOException, InterruptedException {
        return projects.isEmpty()
                ? steps.onSubjects(
                        ".paths",
                        PathTrial.class,
                        (subject, home) -> PathTrial.of(
                                subject.name(),
                                steps.copyOf(subject, SubjectSteps.EDITED),
                                BARBELL,
                                Lists.transform(failures.faultsOf(subject), RealFault::failing)))
                : steps.onProjects(
                        ".paths",
                        PathTrial.class,
                        (name, clone) ->
                                PathTrial.of(name, clone, BARBELL, SeededFailures.keptIn(steps.results(), name)));
    }

    private List<CoverageAgreement> agreement(SubjectSteps steps) throws IOException, InterruptedException {
        return projects.isEmpty()
                ? steps.onRecorded(
                        ".coverage",
                        CoverageAgreement.class,
                        (subject, copy) -> CoverageAgreement.of(subject.name(), copy, BARBELL))
                : steps.onProjects(
                        ".coverage",
                        CoverageAgreement.class,
                        (name, clone) -> CoverageAgreement.of(name, clone, BARBELL));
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

    private String diversity(SubjectSteps steps) throws IOException, InterruptedException {
        Results results = steps.results();
        List<DiversityTiming> timings = steps.onRecorded(
                ".diversity", DiversityTiming.class, (subject, copy) -> DiversityTiming.of(subject, copy, BARBELL));
        DiversityScale scale = results.of(
                        "diversity-scale",
                        true,
                        DiversityScale.class,
                        () -> DiversityScale.measure(results.home().resolve("diversity")))
                .orElseThrow();
        return DiversityTiming.table(timings) + "\n" + scale.text();
    }

    private String mutation(SubjectSteps steps) throws IOException, InterruptedException {
        Results results = steps.results();
        SubjectSteps mutated = steps.only(subject -> subject.mutated() != null);
        return MutationTrial.tables(mutated.onSubjects(".mutation", MutationTrial.class, (subject, home) -> {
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

    private String reliability(SubjectSteps steps) throws IOException, InterruptedException {
        Results results = steps.results();
        List<CampaignTrial> campaigns =
                steps.onRecorded(".campaign", CampaignTrial.class, (subject, copy) -> CampaignTrial.of(subject, copy));
        Map<String, Path> projects = Maps.toMap(
                Lists.transform(campaigns, CampaignTrial::subject),
                name -> results.home().resolve(name + SubjectSteps.EDITED));
        // A model from only some of the subjects is not for shipping.
        return CampaignTrial.tables(campaigns)
                + ShippedModel.rebuild(
                        projects,
                        campaigns.size() == steps.subjects().size()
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

    private Path failures(SubjectSteps steps, List<RealFault> faults) throws IOException, InterruptedException {
        List<RealFault> updated = new FullRuns(steps.results(), jobs)
                .update(
                        faults,
                        steps.subjects().stream().filter(steps::isChosen).toList());
        return Files.writeString(
                DATA.resolve("faults.json"),
                new GsonBuilder()
                                .setPrettyPrinting()
                                .disableHtmlEscaping()
                                .create()
                                .toJson(updated) + "\n");
    }
}
