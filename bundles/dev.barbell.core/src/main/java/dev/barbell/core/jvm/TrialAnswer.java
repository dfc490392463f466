package dev.barbell.core.jvm;

import com.google.common.primitives.Longs;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * What a campaign's JVM says of a golden run or a trial.
 *
 * @param clean whether the JVM can go on to another run
 * @param uniqueId of a golden run: finds its test faster, or is empty
 * @param reads of a golden run: for each variable, the reads at which a fault can fall
 * @param struck of a trial: absent if the fault never came, or the run differed before it
 */
public record TrialAnswer(
        Ending ending,
        boolean clean,
        String uniqueId,
        List<Long> reads,
        @Nullable Strike struck) {
    /** The runner has the same names, but for the last two. */
    public enum Ending {
        PASSED,
        FAILED,
        NOT_RUN,
        HUNG,
        OUT_OF_MEMORY,
        STACK_OVERFLOW,
        EXITED,
        SOCKET,
        /** The JVM ended without a word. */
        DIED,
        /** The JVM stopped answering. */
        SILENT
    }

    /** {@code parted} says whether the trace left the golden one. */
    public record Strike(int site, long visit, String fault, boolean parted, int spatial, int temporal) {}

    static final RunnerProcess.Dialect<TrialAnswer> DIALECT = new RunnerProcess.Dialect<>() {
        @Override
        public String mainClass() {
            return "dev.barbell.runner.TrialMain";
        }

        @Override
        public boolean needsAgent() {
            return false;
        }

        @Override
        public Callable<TrialAnswer> readerOf(DataInputStream in) {
            return () -> read(in);
        }

        @Override
        public TrialAnswer lost(String cause, boolean timedOut) {
            return new TrialAnswer(timedOut ? Ending.SILENT : Ending.DIED, false, "", List.of(), null);
        }

        /** No shutdown hook of a trial may run. */
        @Override
        public boolean isIdle(TrialAnswer answer) {
            return false;
        }
    };

    private static TrialAnswer read(DataInputStream in) throws IOException {
        int kind = in.readByte();
        if (kind == 'R') {
            return new TrialAnswer(Ending.NOT_RUN, true, "", List.of(), null);
        }
        Ending ending = Ending.valueOf(in.readUTF());
        boolean clean = in.readBoolean();
        if (kind == 'T') {
            Strike strike =
                    new Strike(in.readInt(), in.readLong(), in.readUTF(), in.readBoolean(), in.readInt(), in.readInt());
            return new TrialAnswer(ending, clean, "", List.of(), strike.site() < 0 ? null : strike);
        }
        String uniqueId = in.readUTF();
        long[] reads = new long[in.readInt()];
        for (int i = 0; i < reads.length; i++) {
            reads[i] = in.readLong();
        }
        return new TrialAnswer(ending, clean, uniqueId, Longs.asList(reads), null);
    }
}
