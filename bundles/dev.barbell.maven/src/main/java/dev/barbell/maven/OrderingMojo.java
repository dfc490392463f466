package dev.barbell.maven;

import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that orders the tests. */
abstract class OrderingMojo extends BarbellMojo {
    /** How to order the tests. The default is that of {@code barbell.conf}, or {@code auto}. */
    @Parameter(property = "barbell.strategy")
    private @Nullable String strategy;

    /** A Git revision. What differs from it counts as changed, too. */
    @Parameter(property = "barbell.since")
    private @Nullable String since;

    final Arguments ordered(String command) {
        return new Arguments(command).value("--strategy", strategy).value("--since", since);
    }
}
