package dev.barbell.core.jvm;

import com.google.common.base.Strings;
import dev.barbell.core.host.TestListener;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.recording.CallSequence;
import dev.barbell.model.recording.EntryCalls;
import dev.barbell.model.recording.OnceOnlyTrace;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.recording.RegionPassage;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.recording.Trace;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.Message;
import dev.barbell.protocol.MessageStream;
import dev.barbell.protocol.NodeKind;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.SlotCounts;
import dev.barbell.source.InstrumentedProgram;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a test JVM's reports into events, and its slots into the program's numbers. */
final class EventReader {
    private final DataInputStream in;
    private final SuiteId suite;
    private final @Nullable InstrumentedProgram probed;
    private final SharedWorkSplitter shared;
    private final InputReader inputs;
    private final UnaryOperator<String> portable;

    EventReader(DataInputStream in, SuiteId suite, RunContext context) {
        this.in = in;
        this.suite = suite;
        probed = context.probed();
        shared = new SharedWorkSplitter(probed == null ? null : probed.program());
        inputs = new InputReader(this::traceOf, shared);
        portable = context.portable();
    }

    JvmEvent next() throws IOException {
        Message message = MessageStream.receive(in);
        if (message instanceof Report.Started node) {
            JvmEvent started = new JvmEvent.Started(
                    node.node,
                    node.parent,
                    node.kind,
                    node.id,
                    node.tests,
                    portable.apply(node.displayName),
                    inputs.next(node.before));
            if (node.kind == NodeKind.INVOCATION) {
                inputs.invocationStarted(node.node);
            }
            return started;
        } else if (message instanceof Report.Finished node) {
            Ending ending = new Ending(
                    Outcome.valueOf(node.ending.name()),
                    portable.apply(node.stackTrace),
                    node.assertion,
                    node.compared
                            ? Optional.of(new TestListener.Comparison(node.expected, node.actual))
                            : Optional.empty());
            JvmEvent finished = new JvmEvent.Finished(node.node, ending, inputs.next(node.before));
            inputs.nodeFinished(node.node);
            return finished;
        } else if (message instanceof Report.Skipped node) {
            return new JvmEvent.Skipped(node.parent, node.id, node.tests, node.counted, inputs.next(node.before));
        } else if (message instanceof Report.Discovered discovered) {
            return new JvmEvent.Discovered(discovered.roots, inputs.next(discovered.before));
        } else if (message instanceof Report.Found found) {
            return found.late ? new JvmEvent.Registered(testsOf(found)) : new JvmEvent.Found(testsOf(found));
        } else if (message instanceof Report.RanOnce once) {
            return ranOnce(once.slot, traceOf(once.counts));
        } else if (message instanceof Report.Notice notice) {
            return eventOf(notice);
        }
        return new JvmEvent.AboutLaunch((Report) message);
    }

    private JvmEvent eventOf(Report.Notice notice) throws IOException {
        try {
            return switch (notice.kind) {
                case WRITTEN -> new JvmEvent.Written(Path.of(notice.text).normalize());
                case BETWEEN_CLASSES -> new JvmEvent.BetweenClasses();
                case IDLE -> new JvmEvent.Idle();
                case BROKEN -> new JvmEvent.Broken(portable.apply(notice.text));
            };
        } catch (InvalidPathException noFileOfThisSystem) {
            return next();
        }
    }

    private List<RunnableTest> testsOf(Report.Found found) {
        List<RunnableTest> tests = new ArrayList<>();
        for (DiscoveredTest each : found.tests) {
            shared.addTestClass(each.className);
            TestMethod test = new TestMethod(
                    suite,
                    each.name,
                    each.declaringClass,
                    each.methodName,
                    Strings.emptyToNull(each.group),
                    tests.size());
            tests.add(new RunnableTest(
                    test, each.className, each.displayName, List.copyOf(each.roots), each.nodes, each.dynamic));
        }
        return tests;
    }

    private JvmEvent ranOnce(int slot, Trace trace) {
        InstrumentedProgram instrumented = Objects.requireNonNull(probed);
        int counter = instrumented.counterOf(slot);
        Place place = instrumented.program().placeOfCounter(counter);
        if (place.body().isStaticInitializer()) {
            inputs.initialized(
                    instrumented.program().methods().get(place.method()).className(), trace);
        }
        return new JvmEvent.RanOnce(new OnceOnlyTrace(
                place.file().module(),
                place.body().key(),
                counter - place.firstCounter(),
                instrumented.program().version(),
                trace));
    }

    private Trace traceOf(SlotCounts counts) {
        if (probed == null || (counts.counters.length == 0 && counts.pairs.length == 0)) {
            return Trace.EMPTY;
        }
        Trace.Builder trace = new Trace.Builder().otherThreads(counts.otherThreads);
        for (int i = 0; i < counts.counters.length; i++) {
            int counter = probed.counterOf(counts.counters[i]);
            trace.count(counter, counter < 0 ? 0 : counts.counts[i]);
        }
        for (long pair : counts.pairs) {
            int callee = probed.bodyOf((int) pair);
            if (callee != Trace.OUTSIDE) {
                trace.pair(probed.bodyOf((int) (pair >> Integer.SIZE)), callee);
            }
        }
        for (int i = 0; i < counts.passages.length; i += 2) {
            RegionPassage passage =
                    new RegionPassage(probed.counterOf((int) counts.passages[i]), counts.passages[i + 1]);
            if (passage.region() >= 0) {
                trace.passage(passage);
            }
        }
        int[] bodies = IntStream.of(counts.sequence)
                .map(probed::bodyOf)
                .filter(body -> body != Trace.OUTSIDE)
                .toArray();
        return trace.then(CallSequence.of(bodies, counts.fingerprint))
                .then(new EntryCalls(counts.entries, counts.states).renumbered(probed::bodyOf))
                .build();
    }
}
