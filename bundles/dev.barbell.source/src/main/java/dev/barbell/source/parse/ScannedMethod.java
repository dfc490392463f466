package dev.barbell.source.parse;

import dev.barbell.model.program.Method;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;

/** A {@link Method} while it is scanned. */
final class ScannedMethod {
    private final ParsedFile file;
    private final int index;
    private final String className;
    private final String signature;
    private final BitSet span = new BitSet();
    private final BitSet codeLines = new BitSet();
    private final Set<String> reads = new TreeSet<>();
    private final Set<String> writes = new TreeSet<>();
    private final List<ScannedBody> bodies = new ArrayList<>();
    private final List<String> unresolved = new ArrayList<>();

    private int complexity;

    ScannedMethod(ParsedFile file, int index, String className, String signature) {
        this.file = file;
        this.index = index;
        this.className = className;
        this.signature = signature;
    }

    String className() {
        return className;
    }

    /** Lines that a compiler may blame this method for. */
    void span(int firstLine, int lastLine) {
        span.set(firstLine, lastLine + 1);
    }

    boolean spans(int line) {
        return span.get(line);
    }

    void countLines(BitSet lines) {
        codeLines.or(lines);
    }

    void setComplexity(int complexity) {
        this.complexity = complexity;
    }

    ScannedBody addBody(String key, int line, int parameters, boolean returnsValue) {
        ScannedBody body = new ScannedBody(this, key, line, parameters, returnsValue);
        bodies.add(body);
        return body;
    }

    String nextLambdaKey() {
        return className + "#" + signature + "$" + bodies.size();
    }

    List<ScannedBody> bodies() {
        return bodies;
    }

    void reads(String field) {
        reads.add(field);
    }

    void writes(String field) {
        writes.add(field);
    }

    void unresolved(String call) {
        unresolved.add(call);
    }

    void insert(int position, IntFunction<String> text) {
        file.insert(position, index, text);
    }

    void giveUp(String reason) {
        file.exclude(new ProbeExclusion(index, reason));
    }

    Method toModel() {
        return new Method(
                className,
                signature,
                codeLines.cardinality(),
                complexity,
                List.copyOf(reads),
                List.copyOf(writes),
                bodies.stream().map(ScannedBody::toModel).toList(),
                unresolved,
                null);
    }
}
