package dev.barbell.cli;

import dev.barbell.core.Settings;
import dev.barbell.core.Strategy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that order tests. */
final class StrategyOption {
    @Option(
            names = "--strategy",
            paramLabel = "S",
            description = "How to order the tests: ${COMPLETION-CANDIDATES} (default: barbell.conf's, or ri-tcp).")
    private @Nullable Strategy strategy;

    /** Falls back on the project's settings if the option is not given. */
    void settle(Path root) throws IOException {
        strategy = Objects.requireNonNullElse(strategy, Settings.of(root).strategy());
    }

    Strategy strategy() {
        return Objects.requireNonNull(strategy);
    }
}
