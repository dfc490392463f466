package dev.barbell.maven;

import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Writes one HTML page with the ranking, the network, untested paths and redundant tests. */
@Mojo(name = "report", aggregator = true, threadSafe = true, defaultPhase = LifecyclePhase.VERIFY)
public final class ReportMojo extends OrderingMojo {
    /** Where to write it, relative to the top of the build. */
    @Parameter(property = "barbell.output", defaultValue = "target/barbell/report.html")
    private @Nullable String output;

    @Override
    Arguments arguments() {
        return ordered("report").value("--output", output);
    }
}
