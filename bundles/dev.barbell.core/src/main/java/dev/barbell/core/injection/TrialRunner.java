package dev.barbell.core.injection;

import com.google.common.base.Stopwatch;
import com.google.common.primitives.Longs;
import dev.barbell.core.jvm.TrialJvm;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.reliability.RandomDraws;
import dev.barbell.model.reliability.TrialEffect;
import dev.barbell.protocol.TrialMessages;
import dev.barbell.protocol.TrialMessages.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes one trial at a time. */
public final class TrialRunner implements AutoCloseable {
    private static final Duration GOLDEN_LIMIT = Duration.ofSeconds(30);

    /**
     * For a trial that hangs outside the project's code, where no probe counts. It also gets so many times its golden
     * run's time.
     */
    private static final Duration LEAST_LIMIT = Duration.ofSeconds(2);

    private static final int PATIENCE = 10;

    /** A trial that is ready to be made. */
    record Plan(int number, TrialJvm.Run run, TrialJvm.Fault fault) {}

    private final CampaignContext campaignContext;
    private final Sandbox sandbox;
    private final Map<SuiteId, TrialJvm> jvms;

    TrialRunner(CampaignContext campaignContext, Sandbox sandbox, Map<SuiteId, TrialJvm> jvms) {
        this.campaignContext = campaignContext;
        this.sandbox = sandbox;
        this.jvms = jvms;
    }

    public Injection run(PathVariable variable, int number) throws IOException, InterruptedException {
        for (Optional<Plan> plan = plan(variable, number, test -> true);
                plan.isPresent();
                plan = plan(variable, number, test -> true)) {
            Optional<Injection> trial = run(plan.get());
            if (trial.isPresent()) {
                return trial.get();
            }
            // Its golden runs agreed by chance. Each further trial with it would cost a new JVM.
            campaignContext.leaveOutForDiffering(plan.get().run().test());
        }
        return new Injection(
                variable.id(),
                number,
                null,
                0,
                null,
                "no test that is fit for trials reads it",
                TrialEffect.VOID,
                0,
                0);
    }

    /** Makes the golden runs that it needs. Nothing if no test will serve. */
    Optional<Plan> plan(PathVariable variable, int number, Predicate<TestMethod> wanted)
            throws IOException, InterruptedException {
        RandomDraws.Draw draw = campaignContext.draw(variable, number);
        for (TestMethod test : draw.tests()) {
            if (wanted.test(test)
                    && jvmOf(test) != null
                    && campaignContext.goldenOf(test, this) instanceof GoldenRun.Usable golden) {
                long reads = golden.reads().get(campaignContext.numberOf(variable.id()));
                if (reads > 0) {
                    return Optional.of(new Plan(
                            number,
                            golden.run(),
                            campaignContext.fault(variable.variable(), draw.readAmong(reads), draw.fault())));
                }
            }
        }
        return Optional.empty();
    }

    GoldenRun makeGolden(TestMethod test) throws IOException, InterruptedException {
        Path steps = campaignContext.newFile();
        TrialMessages.Answer first = golden(new TrialJvm.Run(test, "", GOLDEN_LIMIT, steps));
        if (first.ending != Ending.PASSED) {
            Files.delete(steps);
            return GoldenRun.LeftOut.after(first.ending);
        }
        Stopwatch watch = Stopwatch.createStarted();
        if (!repeats(new TrialJvm.Run(test, first.uniqueId, GOLDEN_LIMIT, steps))) {
            Files.delete(steps);
            return GoldenRun.LeftOut.DIFFERS;
        }
        return new GoldenRun.Usable(
                new TrialJvm.Run(
                        test, first.uniqueId, LEAST_LIMIT.plus(watch.elapsed().multipliedBy(PATIENCE)), steps),
                Longs.asList(first.reads));
    }

    /** Whether the test passes once more without a fault, with the same steps. */
    private boolean repeats(TrialJvm.Run run) throws IOException, InterruptedException {
        Path again = campaignContext.newFile();
        boolean same = golden(new TrialJvm.Run(run.test(), run.uniqueId(), run.limit(), again)).ending == Ending.PASSED
                && Files.mismatch(run.steps(), again) < 0;
        Files.delete(again);
        return same;
    }

    private TrialMessages.Answer golden(TrialJvm.Run run) throws IOException, InterruptedException {
        TrialMessages.Answer answer = jvmOf(run).golden(run);
        sandbox.restore();
        return answer;
    }

    /** Nothing if the test leaves its golden run before the fault, even in a new JVM. */
    private Optional<Injection> run(Plan plan) throws IOException, InterruptedException {
        TrialMessages.Answer answer = attempt(plan);
        if (answer.site < 0 && !isLost(answer)) {
            // An earlier trial may have left something in this JVM.
            jvmOf(plan.run()).close();
            answer = attempt(plan);
        }
        // Either can strike inside the JDK or JUnit, and leave that broken.
        if (answer.clean
                && (answer.ending == Ending.OUT_OF_MEMORY || answer.ending == Ending.STACK_OVERFLOW)
                && !repeats(plan.run())) {
            jvmOf(plan.run()).close();
        }
        return Optional.of(injection(plan, answer)).filter(trial -> trial.effect() != TrialEffect.VOID);
    }

    TrialMessages.Answer attempt(Plan plan) throws IOException, InterruptedException {
        TrialMessages.Answer answer = jvmOf(plan.run()).trial(plan.run(), plan.fault());
        sandbox.restore();
        return answer;
    }

    private static boolean isLost(TrialMessages.Answer answer) {
        return answer.ending == Ending.DIED || answer.ending == Ending.SILENT;
    }

    Injection injection(Plan plan, TrialMessages.Answer answer) {
        String variable = plan.fault().variable().id();
        TestKey test = plan.run().test().key();
        if (answer.site >= 0) {
            return new Injection(
                    variable,
                    plan.number(),
                    test,
                    plan.fault().read(),
                    campaignContext.site(answer),
                    answer.fault,
                    effectOf(answer.ending, answer.parted),
                    answer.spatial,
                    answer.temporal);
        }
        // Of a lost JVM it is only known that the variable itself was corrupted.
        return isLost(answer)
                ? new Injection(
                        variable,
                        plan.number(),
                        test,
                        plan.fault().read(),
                        null,
                        "unknown, as the JVM could not say",
                        effectOf(answer.ending, true),
                        1,
                        1)
                : new Injection(
                        variable,
                        plan.number(),
                        test,
                        plan.fault().read(),
                        null,
                        "the test differed from its golden run before the fault",
                        TrialEffect.VOID,
                        0,
                        0);
    }

    private static TrialEffect effectOf(Ending ending, boolean parted) {
        return switch (ending) {
            case PASSED -> parted ? TrialEffect.UNNOTICED : TrialEffect.MASKED;
            case FAILED, NOT_RUN, SOCKET -> TrialEffect.TEST_FAILED;
            case HUNG, SILENT -> TrialEffect.HUNG;
            case OUT_OF_MEMORY -> TrialEffect.OUT_OF_MEMORY;
            case STACK_OVERFLOW -> TrialEffect.STACK_OVERFLOW;
            case EXITED, DIED -> TrialEffect.EXITED;
        };
    }

    private TrialJvm jvmOf(TrialJvm.Run run) {
        return Objects.requireNonNull(jvmOf(run.test()));
    }

    private @Nullable TrialJvm jvmOf(TestMethod test) {
        List<SuiteId> suites = jvms.keySet().stream()
                .filter(suite -> campaignContext.names().mayBeIn(test.suite(), suite))
                .toList();
        return suites.size() == 1 ? jvms.get(suites.get(0)) : null;
    }

    /** A later trial starts another. */
    public void endJvms() {
        jvms.values().forEach(TrialJvm::close);
    }

    @Override
    public void close() {
        endJvms();
    }
}
