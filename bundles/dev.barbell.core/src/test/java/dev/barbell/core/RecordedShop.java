package dev.barbell.core;

import dev.barbell.core.change.WatchedFiles;
import dev.barbell.core.change.WorkingTree;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ProjectType;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.FileRole;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.OutputDigests;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Snapshot;
import dev.barbell.model.recording.Snapshot.Folder;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestCoverage.Invocation;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.TestResult;
import dev.barbell.model.recording.Trace;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A small project with a recording that is written by hand, so that no test needs a build or a JVM. */
public record RecordedShop(Path root) {
    public static final String TAX = "src/Tax.java";

    /** One test takes line 4, another line 6, and a third looks for a file and runs no code. */
    public static RecordedShop recordedIn(Path root) throws IOException {
        RecordedShop shop = new RecordedShop(root).write(TAX, """
                class Tax {
                    int of(int net) {
                        if (net < 0) {
                            return 0;
                        }
                        return net / 5;
                    }
                }
                """);
        Store store = new Store(root);
        WorkingTree tree =
                new WorkingTree(store, new WatchedFiles(List.of(new Folder("src", FileRole.MAIN, "UTF-8")))).scan();
        Snapshot snapshot = tree.snapshot(OutputDigests.NONE, List.of());
        try (Closeable lock = store.lock();
                Journal journal = new Journal(store)) {
            tree.storeTexts();
            journal.add(snapshot);
            journal.begin(program(), new Recording.Run("1", snapshot.id(), List.of("src"), "", List.of(), false));
            journal.add(test("refund", snapshot, entering().count(1, 1).build()));
            journal.add(test("sale", snapshot, entering().count(2, 1).build()));
            journal.add(test(
                    "noOverride", snapshot, Trace.EMPTY, new TestInput(TestInput.Kind.PRESENCE, "override.txt", "")));
            journal.complete();
            journal.commit();
        }
        return shop;
    }

    private static Program program() {
        List<Body.Statement> statements =
                List.of(new Body.Statement(3, 0), new Body.Statement(4, 1), new Body.Statement(6, 2));
        Body body = new Body(
                "Tax#of(int)",
                2,
                1,
                true,
                3,
                List.of(),
                statements,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        Method method = new Method("Tax", "of(int)", 6, 2, List.of(), List.of(), List.of(body), List.of(), null);
        ProjectType type = new ProjectType("Tax", List.of(), List.of(), List.of());
        return new Program("1", List.of(new SourceFile("main", TAX, "1", List.of(type), List.of(method), null)));
    }

    private static Trace.Builder entering() {
        return new Trace.Builder().count(0, 1).pair(Trace.OUTSIDE, 0);
    }

    private static RecordedTest test(String name, Snapshot snapshot, Trace trace, TestInput... inputs) {
        TestMethod test = new TestMethod(new SuiteId("main"), "TaxTest#" + name, "TaxTest", name, null, 0);
        List<Invocation> invocations = List.of(new Invocation(name, Outcome.PASSED, 1, trace));
        List<InputDependency> used = List.of(InputDependency.on(List.of(inputs)));
        return new RecordedTest(
                new TestResult(test, Outcome.PASSED, 1, null, 0),
                new TestCoverage("1", snapshot.id(), true, invocations, List.of(), List.of(), used, null));
    }

    public RecordedShop write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return this;
    }

    public RecordedShop edit(String before, String after) throws IOException {
        return write(TAX, Files.readString(root.resolve(TAX)).replace(before, after));
    }
}
