package dev.barbell.model.recording;

import java.util.Objects;

/**
 * The trace of code that runs once in a JVM, for whichever test comes first: a class's static initializers, or the
 * branch that makes a lazy singleton.
 *
 * @param body the key of the initializer, or of the body that holds the branch
 * @param counter tells apart several branches in one body
 */
public record OnceOnlyTrace(String module, String body, int counter, String codeVersion, Trace trace) {
    public OnceOnlyTrace {
        Objects.requireNonNull(module, "module");
        Objects.requireNonNull(body, "body");
        Objects.requireNonNull(trace, "trace");
    }

    public String key() {
        return module + ":" + body + "@" + counter;
    }
}
