package dev.barbell.cli.command;

import dev.barbell.core.analysis.NameLookup;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.model.recording.CoveringTests;
import dev.barbell.model.recording.Recording;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The two options, of which one names some main code. */
public final class CodeOption {
    @Option(names = "--line", paramLabel = "FILE:N", description = "The tests that run this line, as in Steps.java:14.")
    private @Nullable String line;

    @Option(names = "--method", paramLabel = "M", description = "The tests that run this method, as in Steps.run.")
    private @Nullable String method;

    public List<CoveringTests.CoveringTest> coveringTests(RecordingAnalysis analysis) throws IOException {
        Recording recording = analysis.recording();
        NameLookup lookup = new NameLookup(recording);
        List<CoveringTests.Spot> spots = line != null
                ? List.of(lookup.line(line, analysis.sources()))
                : lookup.overloads(toString()).stream()
                        .map(CoveringTests.Spot::entryOf)
                        .toList();
        spots.forEach(spot -> lookup.probed(spot.body()));
        return new CoveringTests(recording).of(spots);
    }

    @Override
    public String toString() {
        return Objects.requireNonNullElse(line, String.valueOf(method));
    }
}
