package dev.barbell.maven;

import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Runs the tests with probes, and stores what each of them ran. */
@Mojo(name = "record", aggregator = true, threadSafe = true, defaultPhase = LifecyclePhase.TEST)
public final class RecordMojo extends BarbellMojo {
    @Override
    Arguments arguments() {
        return new Arguments("record");
    }
}
