package dev.barbell.model.failures;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Throwables;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class StackTraceTest {
    @Test
    void messageAndFramesAreThoseThatJavaPrints() {
        Throwable thrown = new IllegalStateException("first\nsecond", new IOException("cause"));
        thrown.setStackTrace(new StackTraceElement[] {
            new StackTraceElement("loader", "shop", "1.0", "a.b.Till$1", "<init>", "Till.java", 7),
            new StackTraceElement("Top", "run", null, -2)
        });

        StackTrace trace = new StackTrace(Throwables.getStackTraceAsString(thrown));

        assertThat(trace.message())
                .containsExactly(
                        "java.lang.IllegalStateException: first", "second", "Caused by: java.io.IOException: cause");
        assertThat(trace.frames())
                .startsWith(
                        new StackTrace.Frame("a.b.Till$1", "<init>", "Till.java", 7),
                        new StackTrace.Frame("Top", "run", "Native Method", 0));
        assertThat(trace.frames().get(0).path()).isEqualTo("a/b/Till.java");
    }
}
