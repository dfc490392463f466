package dev.barbell.core;

import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.PredictorTraining;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.ReliabilityAnalysis;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.injection.CampaignContext;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.injection.CampaignRun;
import dev.barbell.core.injection.TrialReplay;
import dev.barbell.core.io.ScratchFolder;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.project.Project;
import dev.barbell.core.report.ReliabilityTables;
import dev.barbell.core.run.RunRequest;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.core.store.ModelFile;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.reliability.StaticAnalysis;
import dev.barbell.predict.Predictor;
import dev.barbell.source.variables.MainSources;
import dev.barbell.source.variables.StaticAnalyzer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the code that most needs guarding. It builds the project at most once until it is closed. */
public final class ReliabilityOperations implements AutoCloseable {
    /** A campaign's result, and the path that it was made on. */
    public record Injected(ReliabilityAnalysis reliability, CriticalPath path, CampaignRun.Summary summary) {}

    /** A trial as it was stored, and as it went this time. */
    public record Replayed(ReliabilityTables.TrialRow stored, ReliabilityTables.TrialRow again) {
        public String sentence() {
            return "Trial " + again.id() + ": " + again.name() + ", " + again.fault()
                    + (again.line() == 0 ? "" : " at " + again.where()) + ", in "
                    + ShortNames.withoutPackages(again.test()) + ". Effect: " + again.effect()
                    + (again.effect().equals(stored.effect())
                            ? ", as in the campaign."
                            : ", but in the campaign " + stored.effect() + ".");
        }
    }

    private final ScratchFolder scratch = ScratchFolder.create();
    private final ProjectSession session;
    private final TestOperations tests;
    private final Progress progress;
    private final CampaignStore campaigns;

    ReliabilityOperations(ProjectSession session, BuildHost host) throws IOException {
        this.session = session;
        tests = session.tests(host).builtOnceIn(scratch);
        progress = host.progress();
        campaigns = new CampaignStore(session.store());
    }

    /** Records, refreshes and analyzes the project as far as that is needed. */
    public ReliabilityAnalysis analyze() throws IOException, InterruptedException {
        RecordingAnalysis analysis = tests.analysis(null);
        if (analysis.impact().hasMovedLines() || !analysis.recording().run().complete()) {
            tests.run(RunRequest.of(OrderRequest.USUAL, RunRequest.Flag.REFRESH));
            analysis = tests.analysis(null);
            if (analysis.impact().hasMovedLines()) {
                throw new InputException(
                        "The sources differ from the recording, and running the affected tests did not put that right. Record the tests again.");
            }
        }
        Optional<ReliabilityAnalysis> analyzed = analysis.reliability();
        if (analyzed.isPresent()) {
            return analyzed.get();
        }
        Project project = tests.load(scratch.folder());
        progress.stage(
                "Measuring methods and variables",
                analysis.recording().program().files().size());
        StaticAnalysis staticAnalysis = StaticAnalyzer.staticAnalysis(
                new MainSources(session.root(), project.mainCode(), scratch.folder(), () -> {
                    progress.checkCancelled();
                    progress.step("");
                }),
                analysis.recording().program());
        try (Closeable lock = session.lock()) {
            return analysis.add(staticAnalysis);
        }
    }

    /** A model that {@link #train} has written. */
    public Predictor readModel(Path file) throws IOException {
        return ModelFile.read(file);
    }

    /** Where the project keeps the model that it uses in place of the shipped one. */
    public Path ownModel() {
        return session.store().model();
    }

    /** Trains a model on the campaigns of this project and of the {@code others}, and writes it to a file. */
    public Predictor train(List<Path> others, boolean withShipped, int missCost, Path file)
            throws IOException, InterruptedException {
        PredictorTraining training = new PredictorTraining();
        training.add(analyze(), String.valueOf(session.root().getFileName()));
        for (Path other : others) {
            Path root = other.toAbsolutePath().normalize();
            training.add(
                    new ProjectSession(root)
                            .storedAnalysis(progress)
                            .flatMap(RecordingAnalysis::reliability)
                            .orElseThrow(() -> new InputException(
                                    other + " has no priorities stored. Run 'barbell inject' there.")),
                    String.valueOf(root.getFileName()));
        }
        if (withShipped) {
            training.add(ModelFile.shipped());
        }
        progress.stage("Comparing the learners", Progress.UNKNOWN);
        Predictor model = training.train(missCost);
        ModelFile.write(model, file);
        return model;
    }

    public Injected inject(CampaignRequest request) throws IOException, InterruptedException {
        ReliabilityAnalysis reliability = analyze();
        CriticalPath path = reliability.pathFrom(request.method());
        List<PathVariable> targets = request.targetsOn(path);
        if (targets.isEmpty()) {
            throw new InputException(ShortNames.ofMethod(path.root().key())
                    + " has no variable that a test reads. Choose another method.");
        }
        Campaign.Terms terms = request.faults().on(path, reliability.analysis().recording());
        try (Closeable lock = session.lock()) {
            return new Injected(
                    reliability,
                    path,
                    new CampaignRun(request, terms, progress)
                            .run(campaigns, targets, () -> campaignContext(reliability, path, terms)));
        }
    }

    public Replayed replay(String id, TrialReplay.@Nullable Debugger debugger)
            throws IOException, InterruptedException {
        TrialReplay replay = TrialReplay.find(campaigns, id);
        ReliabilityAnalysis reliability = analyze();
        if (!replay.terms()
                .sources()
                .equals(reliability.analysis().recording().run().sourcesDigest())) {
            throw new InputException(
                    "The sources have changed since trial " + id + " was made. Run the campaign again.");
        }
        CriticalPath path = reliability.pathFrom(replay.terms().method());
        Injection again = replay.in(campaignContext(reliability, path, replay.terms()), path, debugger);
        TestIds ids = reliability.analysis().recording().ids();
        return new Replayed(
                ReliabilityTables.TrialRow.of(replay.stored(), ids), ReliabilityTables.TrialRow.of(again, ids));
    }

    /** It lasts until this is closed. */
    public CampaignContext campaignContext(ReliabilityAnalysis reliability, CriticalPath path, Campaign.Terms terms)
            throws IOException, InterruptedException {
        return new CampaignContext(
                tests.context(
                        tests.projectWithSuites(scratch.folder()),
                        session.settings(),
                        Files.createTempDirectory(scratch.folder(), "trials")),
                terms,
                path,
                reliability.priorities().activity());
    }

    @Override
    public void close() throws IOException {
        scratch.close();
    }
}
