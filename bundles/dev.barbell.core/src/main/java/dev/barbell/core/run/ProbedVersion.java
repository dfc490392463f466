package dev.barbell.core.run;

import dev.barbell.core.jvm.RunContext;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Recording;
import dev.barbell.source.InstrumentedProgram;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Today's code with probes. Making it reads the recording and changes none, so it can go on beside the ranking.
 *
 * @param isFirst whether there is no recording yet
 */
record ProbedVersion(
        RunContext context, Program program, Recording.Run run, RecordedTestFactory factory, boolean isFirst) {
    static ProbedVersion of(BuildSnapshot snapshot, RunContext plain, Optional<Recording> stored, Strategy strategy)
            throws IOException, InterruptedException {
        InstrumentedProgram probed = snapshot.instrument(
                stored.map(recording -> recording.versions().values()).orElse(List.of()),
                stored.map(Recording::hasStates).orElse(strategy.weighsEvents()));
        Program program = probed.program();
        Recording.Run run = snapshot.runOn(program, plain.project().unseen());
        return new ProbedVersion(
                plain.with(probed),
                program,
                run,
                new RecordedTestFactory(program, run, plain.project(), snapshot.inputs()),
                stored.isEmpty());
    }
}
