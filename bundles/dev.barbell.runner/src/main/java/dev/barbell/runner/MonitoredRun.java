package dev.barbell.runner;

import dev.barbell.probes.faults.RunMonitor;
import dev.barbell.protocol.TrialMessages;
import dev.barbell.protocol.TrialMessages.Ending;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One run of one test in a campaign, and how it ended. */
final class MonitoredRun implements SingleTestRunner.Report {

    private static final int LONGEST_CHAIN = 20;

    private final SingleTestRunner tests;
    private final String className;
    private final String name;
    private String uniqueId;
    private Ending ending = Ending.NOT_RUN;

    private volatile @Nullable RunMonitor watch;
    private volatile boolean ended;

    /** {@code uniqueId} is one that an earlier run gave, or empty. */
    MonitoredRun(SingleTestRunner tests, String className, String name, String uniqueId) {
        this.tests = tests;
        this.className = className;
        this.name = name;
        this.uniqueId = uniqueId;
    }

    void under(RunMonitor started) {
        watch = started;
        try {
            uniqueId = tests.run(className, name, uniqueId, this);
        } catch (ClassNotFoundException | RuntimeException | Error outsideTheTest) {
            failed(outsideTheTest);
        }
        started.end();
        ended = true;
    }

    @Override
    public void passed() {
        ending = ending == Ending.NOT_RUN ? Ending.PASSED : ending;
    }

    @Override
    public void failed(Throwable cause) {
        if (ending != Ending.NOT_RUN && ending != Ending.PASSED) {
            return;
        }
        ending = Ending.FAILED;
        // Only a replay shows the output.
        if (!(System.err instanceof RunIsolation.DiscardingStream)) {
            cause.printStackTrace();
        }
        Throwable link = cause;
        for (int i = 0; link != null && i < LONGEST_CHAIN; i++) {
            if (link instanceof OutOfMemoryError) {
                ending = Ending.OUT_OF_MEMORY;
            } else if (link instanceof StackOverflowError) {
                ending = Ending.STACK_OVERFLOW;
            }
            link = link.getCause();
        }
    }

    void exited() {
        ending = Ending.EXITED;
    }

    boolean hasEnded() {
        return ended;
    }

    RunMonitor watch() {
        return Objects.requireNonNull(watch);
    }

    /** {@code clean} says whether this JVM can go on to another run. */
    TrialMessages.Answer toAnswer(boolean clean) {
        boolean socket = SocketGuard.wasAsked();
        TrialMessages.Answer answer = new TrialMessages.Answer();
        answer.ending =
                socket ? Ending.SOCKET : (ended ? watch().overran() : ending != Ending.EXITED) ? Ending.HUNG : ending;
        answer.clean = clean && !socket;
        answer.uniqueId = uniqueId;
        return answer;
    }
}
