package dev.barbell.maven;

import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Shows the order in which to run the tests, and why. */
@Mojo(name = "rank", aggregator = true, threadSafe = true, defaultPhase = LifecyclePhase.TEST)
public final class RankMojo extends OrderingMojo {
    /** How many tests to show. */
    @Parameter(property = "barbell.top", defaultValue = "50")
    private int top;

    @Override
    Arguments arguments() {
        return ordered("rank").value("--top", top);
    }
}
