package dev.barbell.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Runs the tests in the ranked order, and fails the build if one fails. */
@Mojo(name = "test", aggregator = true, threadSafe = true, defaultPhase = LifecyclePhase.TEST)
public final class TestMojo extends OrderingMojo {
    /** Stop at the first test that fails. */
    @Parameter(property = "barbell.failFast")
    private boolean failFast;

    /** Run only the tests that a change can reach, new ones and those that failed. */
    @Parameter(property = "barbell.affected")
    private boolean affected;

    /** Run only what fits into this time, as in {@code 2m}. */
    @Parameter(property = "barbell.budget")
    private @Nullable String budget;

    /** Run one of several parts that take equally long, as in {@code 1/4}. */
    @Parameter(property = "barbell.shard")
    private @Nullable String shard;

    /** The file that says how to divide the shards. */
    @Parameter(property = "barbell.plan")
    private @Nullable String plan;

    /** Run without probes, and keep only the outcomes. */
    @Parameter(property = "barbell.noRecord")
    private boolean noRecord;

    /** Where to write the JUnit XML, relative to the top of the build. */
    @Parameter(property = "barbell.junitXml", defaultValue = "target/barbell/TEST-barbell.xml")
    private @Nullable String junitXml;

    /** Let the build go on after a test has failed. */
    @Parameter(property = "maven.test.failure.ignore")
    private boolean testFailureIgnore;

    @Override
    Arguments arguments() {
        return ordered("run")
                .flag("--fail-fast", failFast)
                .flag("--affected", affected)
                .flag("--no-record", noRecord)
                .value("--budget", budget)
                .value("--shard", shard)
                .value("--plan", plan)
                .value("--junit-xml", junitXml);
    }

    @Override
    void failed() throws MojoFailureException {
        if (!testFailureIgnore) {
            super.failed();
        }
    }
}
