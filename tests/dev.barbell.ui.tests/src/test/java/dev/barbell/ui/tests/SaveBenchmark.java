package dev.barbell.ui.tests;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.file.Files;
import java.util.List;
import org.eclipse.jdt.core.IJavaProject;
import org.junit.jupiter.api.Test;

/** Prints the time from a save to its first failure in the status bar. Its name keeps it out of the test run. */
class SaveBenchmark {
    private static final String FILE = "src/main/java/example/lending/LendingDesk.java";
    private static final List<String> CALLS = List.of(
            "accounts.put(memberId, account);",
            "rules.checkCirculates(book);",
            "queue.cancel(memberId);",
            "ledger.open(loan);",
            "account.charge(fine);");

    @Test
    void dropsFiveCallsInTurn() throws Exception {
        IJavaProject project = Projects.example("lending", "saved");
        String original = Files.readString(Projects.path(project, FILE));
        Workbench.choose(project, "Prioritize Tests");
        Workbench.choose(project, "Run Affected Tests on Save");
        for (String call : CALLS) {
            Projects.write(project, FILE, original + "// Before " + call);
            Workbench.awaitLabel("All tests pass");
            UiThread.longestHold(() -> {});
            String broken = original.replace(call, "");
            assertNotEquals(original, broken);

            long start = System.nanoTime();
            Projects.write(project, FILE, broken);
            Workbench.awaitLabel("✗");
            System.out.printf(
                    "Without %s the first failure came after %.2f s.%n", call, (System.nanoTime() - start) / 1e9);
            Workbench.awaitJobs();
        }
    }
}
