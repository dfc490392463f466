package dev.barbell.core.run;

import dev.barbell.core.host.InputException;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.project.SourceFiles;
import java.util.List;

/** A run that finds no test is an error, and never an empty result. */
final class NoTestsMessage {
    private NoTestsMessage() {}

    /** Throws if that is clear before anything has run. */
    static void refuse(SuiteRoutes suites, RunContext context) {
        boolean none = context.project().build() == null
                ? suites.replayable().isEmpty()
                : context.project().modules().isEmpty();
        if (none) {
            throw in(context);
        }
    }

    static InputException in(RunContext context) {
        List<String> folders = context.project().modules().stream()
                .flatMap(module -> module.testFolders().stream())
                .map(folder -> SourceFiles.relative(context.root(), folder))
                .toList();
        return InputException.noTests(
                folders.isEmpty() || folders.size() > 2 ? "the project" : String.join(" or ", folders));
    }
}
