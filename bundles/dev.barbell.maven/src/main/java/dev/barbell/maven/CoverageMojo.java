package dev.barbell.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Shows the coverage that the recording has, and writes it for other tools. It runs no test. */
@Mojo(name = "coverage", aggregator = true, threadSafe = true, defaultPhase = LifecyclePhase.VERIFY)
public final class CoverageMojo extends BarbellMojo {
    /** A Git revision. Only the lines that differ from it are shown and checked. */
    @Parameter(property = "barbell.since")
    private @Nullable String since;

    /** Fail if fewer percent of the lines are covered, or if any is unknown. */
    @Parameter(property = "barbell.failUnder")
    private @Nullable String failUnder;

    /** Where to write JaCoCo's XML, relative to the top of the build. */
    @Parameter(property = "barbell.jacoco", defaultValue = "target/barbell/jacoco.xml")
    private @Nullable String jacoco;

    /** Where to write LCOV. */
    @Parameter(property = "barbell.lcov", defaultValue = "target/barbell/lcov.info")
    private @Nullable String lcov;

    /** Where to write the summary for a pull request. */
    @Parameter(property = "barbell.markdown", defaultValue = "target/barbell/summary.md")
    private @Nullable String markdown;

    @Override
    Arguments arguments() {
        return new Arguments("coverage")
                .value("--since", since)
                .value("--fail-under", failUnder)
                .value("--jacoco", jacoco)
                .value("--lcov", lcov)
                .value("--markdown", markdown);
    }

    @Override
    void failed() throws MojoFailureException {
        throw new MojoFailureException("The coverage does not reach barbell.failUnder. The cause is above.");
    }
}
