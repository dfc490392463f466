package dev.barbell.source.parse;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A {@link Body} while it is scanned. It hands out the counters and spells the probes that move them. */
final class ScannedBody {
    static final int ENTRY = 0;

    private static final String PROBES = "BarbellProbes.";

    private final ScannedMethod method;
    private final String key;
    private final int line;
    private final int parameters;
    private final boolean returnsValue;
    private final List<CallSite> calls = new ArrayList<>();
    private final List<Body.Statement> statements = new ArrayList<>();
    private final List<Body.Conditional> conditionals = new ArrayList<>();
    private final List<Body.Switch> switches = new ArrayList<>();
    private final List<Integer> catches = new ArrayList<>();
    private final Map<Integer, Condition> outcomes = new TreeMap<>();
    private final Set<String> staticsOf = new TreeSet<>();
    private final PathProbes paths = new PathProbes(this);
    private int counters = 1;
    private int offset;
    private boolean callsOut;
    private boolean early;

    ScannedBody(ScannedMethod method, String key, int line, int parameters, boolean returnsValue) {
        this.method = method;
        this.key = key;
        this.line = line;
        this.parameters = parameters;
        this.returnsValue = returnsValue;
    }

    ScannedMethod method() {
        return method;
    }

    int line() {
        return line;
    }

    String key() {
        return key;
    }

    /** Returns the first of {@code count} new counters. */
    int newCounters(int count) {
        counters += count;
        return counters - count;
    }

    /** Whether the code being scanned runs before this body can be the current one. */
    boolean isEarly() {
        return early;
    }

    void setEarly(boolean value) {
        early = value;
    }

    /** Notes that other project code may run inside this body, which must then be the current one. */
    void callsOut() {
        callsOut |= !early;
    }

    PathProbes paths() {
        return paths;
    }

    /** Returns its index. */
    int add(CallSite call) {
        calls.add(call);
        return calls.size() - 1;
    }

    void add(Body.Statement statement) {
        statements.add(statement);
    }

    void add(Body.Conditional conditional) {
        conditionals.add(conditional);
    }

    int newCatchCounter() {
        int counter = newCounters(1);
        catches.add(counter);
        return counter;
    }

    void add(Body.Switch choice) {
        switches.add(choice);
    }

    /** An operand comes before the condition that it decides, and so keeps its counter. */
    void add(Condition outcome) {
        if (outcome.counters().size() == 1) {
            outcomes.putIfAbsent(outcome.counters().get(0), outcome);
        }
    }

    void usesStaticsOf(String className) {
        staticsOf.add(className);
    }

    void insert(int position, String text) {
        method.insert(position, base -> text);
    }

    /** Inserts {@code before}, the slot of a counter, and {@code after}. */
    void insert(int position, String before, int counter, String after) {
        method.insert(position, base -> before + (base + offset + counter) + after);
    }

    /** Inserts a statement that calls a probe on one counter. */
    void insertProbe(int position, String probe, int counter) {
        if (early) {
            method.insert(position, base -> PROBES + "early(true," + identity(base) + ");");
        }
        insert(position, PROBES + probe + "(", counter, ");");
    }

    void insertHit(int position, int counter) {
        insertProbe(position, "hit", counter);
    }

    /** Opens the probe that counts a boolean. */
    void openTest(int position) {
        insert(position, PROBES + (early ? "test(" + PROBES + "early(" : "test("));
    }

    void closeTest(int position, int counter) {
        if (early) {
            method.insert(position, base -> "," + identity(base) + ")");
        }
        insert(position, ",", counter, ")");
    }

    void openOnce(int position, int counter) {
        method.insert(
                position, base -> PROBES + "beginOnce(" + (base + offset + counter) + "," + identity(base) + ");try{");
    }

    void closeOnce(int position) {
        insert(position, "}finally{" + PROBES + "endOnce();}");
    }

    /** Inserts the entry probe. A body that calls nothing needs no exit, and stays small enough to be inlined. */
    void openFrame(int position) {
        method.insert(
                position,
                base -> (callsOut ? "int " + variable("Caller") + "=" + PROBES + "enter(" : PROBES + "leaf(")
                        + identity(base) + ");" + paths.declarations() + (hasTry() ? "try{" : ""));
    }

    void closeFrame(int position) {
        method.insert(
                position,
                base -> (hasTry() ? "}" : "")
                        + paths.handler(base)
                        + (callsOut
                                ? "finally{" + PROBES + "exit(" + variable("Caller") + ");" + paths.reports(base) + "}"
                                : ""));
    }

    private boolean hasTry() {
        return callsOut || paths.hasHandler();
    }

    /** Unique in the file, as a lambda may not reuse the name of a variable around it. */
    String variable(String purpose) {
        return "$barbell" + purpose + offset;
    }

    private String identity(int base) {
        return (base + offset) + "," + counters;
    }

    /** Returns the number after this body's last. */
    int numberFrom(int first) {
        offset = first;
        return first + counters;
    }

    ParsedFile.Slots slots(int base) {
        return new ParsedFile.Slots(base + offset, counters);
    }

    Body toModel() {
        return new Body(
                key,
                line,
                parameters,
                returnsValue,
                counters,
                calls,
                statements,
                conditionals,
                switches,
                List.copyOf(staticsOf),
                paths.toModel(),
                catches,
                List.copyOf(outcomes.values()));
    }
}
