package dev.barbell.cli;

import dev.barbell.core.Strategy;
import picocli.CommandLine.Option;

/** The option of the commands that order tests. */
final class StrategyOption {
    @Option(
            names = "--strategy",
            paramLabel = "S",
            description = "How to order the tests: ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    private Strategy strategy = Strategy.DEFAULT;

    Strategy strategy() {
        return strategy;
    }
}
