package dev.barbell.core.jvm;

import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestMethod;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of a program by hand, to be recorded as a test case.
 *
 * @param name tells it from other runs of the class. Recording a name again replaces its case
 * @param input a file for standard input, or absent for the user's own
 */
public record ProgramCase(
        String mainClass,
        String name,
        List<String> arguments,
        @Nullable Path input) {
    public TestMethod toTest(SuiteId suite) {
        return new TestMethod(suite, mainClass + "#main[" + name + "]", mainClass, "main", null, TestMethod.PROGRAM);
    }
}
