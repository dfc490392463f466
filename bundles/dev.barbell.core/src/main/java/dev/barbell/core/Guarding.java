package dev.barbell.core;

import dev.barbell.core.export.ReliabilityTables;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.injection.CampaignRequest;
import dev.barbell.core.injection.CampaignRun;
import dev.barbell.core.injection.Laboratory;
import dev.barbell.core.injection.Replay;
import dev.barbell.core.project.Project;
import dev.barbell.core.reliability.Reliability;
import dev.barbell.core.run.RunRequest;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.core.store.Store;
import dev.barbell.core.store.SurveyCache;
import dev.barbell.model.program.Names;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.reliability.Survey;
import dev.barbell.source.variables.Surveyor;
import dev.barbell.source.variables.Units;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The use cases that find the code that most needs guarding. They build the project at most once, and only if they
 * must.
 */
public final class Guarding implements AutoCloseable {
    /** A campaign's result, and the path that it was made on. */
    public record Injected(Reliability reliability, CriticalPath path, CampaignRun.Summary summary) {}

    /** A trial as it was stored, and as it went this time. */
    public record Replayed(ReliabilityTables.TrialRow stored, ReliabilityTables.TrialRow again) {
        public String sentence() {
            return "Trial " + again.id() + ": " + again.name() + ", " + again.fault()
                    + (again.line() == 0 ? "" : " at " + again.where()) + ", in "
                    + Names.withoutPackages(TestMethod.nameIn(again.test())) + ". Effect: " + again.effect()
                    + (again.effect().equals(stored.effect())
                            ? ", as in the campaign."
                            : ", but in the campaign " + stored.effect() + ".");
        }
    }

    private final Scratch scratch = Scratch.create();
    private final Barbell barbell;
    private final Store store;

    public Guarding(Barbell barbell) throws IOException {
        this.barbell = barbell.builtOnceIn(scratch);
        store = new Store(barbell.root());
    }

    /** Records, refreshes and surveys the project as far as that is needed. */
    public Reliability reliability() throws IOException, InterruptedException {
        Findings findings = barbell.findings();
        if (findings.impact().hasMovedLines() || !findings.recording().run().complete()) {
            barbell.run(RunRequest.of(OrderRequest.USUAL, RunRequest.Flag.REFRESH));
            findings = barbell.findings();
        }
        if (findings.impact().hasMovedLines()) {
            throw new InputException(
                    "The sources differ from the recording, and running the affected tests did not put that right. Record the tests again.");
        }
        Optional<Reliability> surveyed = Reliability.read(barbell.root(), findings);
        if (surveyed.isPresent()) {
            return surveyed.get();
        }
        Project project = project();
        Progress progress = barbell.host().progress();
        progress.stage(
                "Measuring methods and variables",
                findings.recording().program().files().size());
        Survey survey = Surveyor.survey(
                new Units(barbell.root(), project.mainCode(), scratch.folder(), () -> {
                    progress.checkCancelled();
                    progress.step("");
                }),
                findings.recording().program());
        try (Closeable lock = store.lock()) {
            new SurveyCache(store).write(survey);
        }
        return Reliability.of(barbell.root(), findings, survey);
    }

    /** Whether the user has yet to be told {@link CampaignRequest#RISK}. */
    public static boolean isFirstCampaign(Path root) {
        return !new CampaignStore(new Store(root)).hasAny();
    }

    public Injected inject(CampaignRequest request) throws IOException, InterruptedException {
        Reliability reliability = reliability();
        CriticalPath path = reliability.pathFrom(request.method());
        List<PathVariable> targets = request.targetsOn(path);
        if (targets.isEmpty()) {
            throw new InputException(
                    Names.ofMethod(path.root().key()) + " has no variable that a test reads. Choose another method.");
        }
        Campaign.Terms terms = request.faults().on(path, reliability.findings().recording());
        try (Closeable lock = store.lock()) {
            return new Injected(
                    reliability,
                    path,
                    new CampaignRun(request, terms, barbell.host().progress())
                            .run(new CampaignStore(store), targets, () -> laboratory(reliability, path, terms)));
        }
    }

    public Replayed replay(String id, Replay.@Nullable Debugger debugger) throws IOException, InterruptedException {
        Replay replay = Replay.find(new CampaignStore(store), id);
        Reliability reliability = reliability();
        if (!replay.terms()
                .sources()
                .equals(reliability.findings().recording().run().sourcesDigest())) {
            throw new InputException(
                    "The sources have changed since trial " + id + " was made. Run the campaign again.");
        }
        CriticalPath path = reliability.pathFrom(replay.terms().method());
        Injection again = replay.in(laboratory(reliability, path, replay.terms()), path, debugger);
        TestIds ids = reliability.findings().recording().ids();
        return new Replayed(
                ReliabilityTables.TrialRow.of(replay.stored(), ids), ReliabilityTables.TrialRow.of(again, ids));
    }

    /** It lasts until this is closed. */
    public Laboratory laboratory(Reliability reliability, CriticalPath path, Campaign.Terms terms)
            throws IOException, InterruptedException {
        return new Laboratory(
                barbell.root(),
                barbell.context(
                        barbell.projectWithSuites(scratch.folder()),
                        Files.createTempDirectory(scratch.folder(), "trials")),
                terms,
                path,
                reliability.priorities().activity());
    }

    private Project project() throws IOException, InterruptedException {
        return barbell.loader().load(scratch.folder(), barbell.host().progress());
    }

    @Override
    public void close() throws IOException {
        scratch.close();
    }
}
