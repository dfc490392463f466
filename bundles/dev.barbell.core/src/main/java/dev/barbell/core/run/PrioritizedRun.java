package dev.barbell.core.run;

import com.google.common.collect.Iterables;
import dev.barbell.core.Ranker;
import dev.barbell.core.change.Libraries;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.run.RunRequest.Flag;
import dev.barbell.core.store.Journal;
import dev.barbell.core.store.Store;
import dev.barbell.model.order.Candidate;
import dev.barbell.model.order.Strategy;
import dev.barbell.model.order.Turn;
import dev.barbell.model.program.Names;
import dev.barbell.model.recording.Plan;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.Share;
import dev.barbell.model.recording.TestMethod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs a project's tests in the ranked order. Those up to the last whose trace may be out of date run first, with
 * probes, in JVMs that discover only their classes. The rest run in another JVM on the project's own classes.
 */
public final class PrioritizedRun {
    /** Tests that take less than this together are not worth a JVM of their own. */
    private static final double SMALL_REST_SECONDS = 3;

    /** Most first failures are in so many classes, and JUnit takes a moment to read each further one. */
    private static final int HEAD_CLASSES = 5;

    private final Path root;
    private final RunRequest request;
    private final Journal journal;
    private @Nullable Outlook outlook;

    /** Ranks the tests, which needs no build. */
    public PrioritizedRun(Path root, RunRequest request, Journal journal) throws IOException {
        this.root = root;
        this.request = request;
        this.journal = journal;
        Optional<Recording> recording = journal.recording();
        if (recording.isPresent()) {
            // In that order, risk only decides between tests that a change bears on alike.
            Optional<Ranker> recent = request.isQuick() && request.order().strategyIn(root) == Strategy.AUTO
                    ? Ranker.withRecentRisks(root, recording.get())
                    : Optional.empty();
            Ranker ranker = recent.isPresent()
                    ? recent.get()
                    : Ranker.of(root, recording.get(), new Store(root).stamp(), Progress.SILENT);
            outlook = Outlook.of(ranker, ranker.order(request.order()));
        }
    }

    public RunReport on(RunContext plain) throws IOException, InterruptedException {
        if (outlook != null) {
            outlook = Outlook.of(
                    outlook.ranker(),
                    outlook.ranker().withLibraries(outlook.order(), request.order(), Libraries.of(plain.project())));
            return run(plain);
        }
        boolean plainRecording = !request.mayStopEarly()
                && !request.has(Flag.NO_RECORD)
                && request.filter() == null
                && request.shard() == null;
        RunReport report = plainRecording
                ? new Recorder(root, plain, journal)
                        .recordTests(Plan.NONE, request.order().strategyIn(root).weighsEvents())
                : run(plain);
        return report.withNote(
                (journal.setAsideDamaged() ? "The recording was damaged and is set aside" : "There was no recording")
                        + ", so every test was due, in the build's order"
                        + (request.has(Flag.NO_RECORD) ? "." : ". Those that ran are recorded."));
    }

    private RunReport run(RunContext plain) throws IOException, InterruptedException {
        List<Suite> suites = Suite.allOf(plain.project(), root);
        Set<String> modules =
                plain.project().modules().stream().map(ProjectModule::name).collect(Collectors.toSet());
        journal.expect(modules);
        Agenda agenda = new Agenda(request, outlook, modules);
        Inventory inventory = new Inventory(
                root, plain, suites, outlook == null ? null : outlook.ranker().tree());
        RunRequest.Shard shard = request.shard();
        if (shard != null) {
            journal.divertToShard(shard.number(), shard.of());
        }
        List<Candidate> first = first(agenda.waiting());
        List<Candidate> head = head(first);
        List<Suite> firstSuites =
                Suite.narrowed(suites, outlook == null ? name -> true : outlook.mayHaveNewTests(), head);
        boolean moved = outlook == null
                || !inventory.snapshot().id().equals(outlook.recording().run().snapshot());
        Refresh refresh = !request.has(Flag.NO_RECORD) && (moved || !firstSuites.isEmpty())
                ? new Refresh(
                        root, plain, suites, inventory, journal, request.order().strategyIn(root))
                : null;
        OrderedRun.Results unrecorded =
                (suite, test) -> journal.update(StoredResults.portable(journal.withHistory(test.result(), true), root));
        long start = System.nanoTime();
        RunContext probed = refresh == null ? plain : plain.with(refresh.probed());
        OrderedRun.Results recorded = refresh == null ? unrecorded : (suite, test) -> refresh.add(test);
        runUpTo(head, firstSuites, probed, agenda, recorded);
        if (head.size() < first.size() && agenda.goesOn()) {
            runUpTo(
                    first,
                    Suite.narrowed(suites, name -> false, first.subList(head.size(), first.size())),
                    probed,
                    agenda,
                    recorded);
        }
        Set<String> gone = gone(agenda, suites);
        List<Suite> rest = remaining(suites, agenda, first);
        if (agenda.goesOn() && !rest.isEmpty()) {
            try (OrderedRun ordered = new OrderedRun(plain, agenda, code -> {})) {
                ordered.run(rest, Integer.MAX_VALUE, unrecorded);
            }
        }
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        List<LeftOut.Part> parts = agenda.leftOut(gone);
        if (agenda.runs().isEmpty() && parts.stream().allMatch(part -> part.why() == Omission.NOT_FOUND)) {
            throw Suite.noTests(plain.project(), root);
        }
        store(agenda, inventory, refresh, gone);
        return RunReport.of(agenda.runs(), time, null, notes(plain, suites, agenda))
                .leaving(new LeftOut(
                        parts,
                        outlook == null || parts.isEmpty()
                                ? Math.min(1, parts.size())
                                : outlook.ranker()
                                        .lineup()
                                        .riskLeftBy(
                                                test -> agenda.ran(test.test().key()))));
    }

    private List<Candidate> first(List<Candidate> waiting) {
        int end = waiting.size();
        while (end > 0 && outlook != null && !outlook.needsRecording(waiting.get(end - 1))) {
            end--;
        }
        double rest = waiting.subList(end, waiting.size()).stream()
                .mapToDouble(test -> test.result().seconds())
                .sum();
        return end > 0 && rest < SMALL_REST_SECONDS && !request.has(Flag.FAIL_FAST) ? waiting : waiting.subList(0, end);
    }

    /** Those that get a JVM to themselves because a failure among them ends the run. No costly set-up is paid twice. */
    private List<Candidate> head(List<Candidate> first) {
        List<String> classes = first.stream()
                .map(test -> Names.topLevel(test.test().className()))
                .toList();
        List<String> distinct = classes.stream().distinct().toList();
        if (!request.has(Flag.FAIL_FAST) || distinct.size() <= 4 * HEAD_CLASSES) {
            return first;
        }
        List<Candidate> head = first.subList(0, classes.indexOf(distinct.get(HEAD_CLASSES)));
        return head.stream().anyMatch(test -> test.result().setUpSeconds() >= Turn.COSTLY_SET_UP) ? first : head;
    }

    private void runUpTo(
            List<Candidate> tests, List<Suite> suites, RunContext context, Agenda agenda, OrderedRun.Results results)
            throws IOException, InterruptedException {
        if (!suites.isEmpty()) {
            try (OrderedRun ordered = new OrderedRun(context, agenda, journal::add)) {
                ordered.run(
                        suites,
                        tests.isEmpty()
                                ? 0
                                : agenda.placeOf(Iterables.getLast(tests).test()) + 1,
                        results);
            }
        }
    }

    /** A run of everything discovers every class, in case the build selects tests that the recording lacks. */
    private List<Suite> remaining(List<Suite> suites, Agenda agenda, List<Candidate> first) {
        Set<String> tried = first.stream().map(test -> test.test().key()).collect(Collectors.toSet());
        List<Candidate> waiting = agenda.waiting().stream()
                .filter(test -> !tried.contains(test.test().key()))
                .toList();
        boolean everything = !waiting.isEmpty()
                && !request.leavesOutUnaffected()
                && request.filter() == null
                && request.shard() == null;
        return Suite.narrowed(suites, name -> everything, waiting);
    }

    /** The recorded tests that an edit has removed. One that the patterns merely leave out is not gone. */
    private Set<String> gone(Agenda agenda, List<Suite> suites) {
        if (outlook == null) {
            return Set.of();
        }
        Set<String> changed = outlook.order().impact().changedClasses();
        Set<String> deleted = new HashSet<>();
        outlook.order().impact().files().stream()
                .filter(file -> !Files.exists(root.resolve(file.path())))
                .forEach(file -> file.outlines().forEach(outline -> deleted.addAll(outline.classNames())));
        Map<String, BiPredicate<String, String>> selected = new HashMap<>();
        suites.forEach(suite -> {
            BiPredicate<String, String> filter = suite.tests().selection().methodFilter();
            suite.classes().forEach(name -> selected.put(Names.topLevel(name), filter));
        });
        Set<String> gone = new HashSet<>();
        for (Candidate candidate : outlook.tests()) {
            TestMethod test = candidate.test();
            String top = Names.topLevel(test.className());
            boolean looked = changed.contains(top)
                    || (changed.contains(Names.topLevel(test.declaringClass()))
                            && agenda.omissionOf(test.key()).equals(Optional.of(Omission.NOT_FOUND)));
            if (!agenda.wasFound(test.key())
                    && (deleted.contains(top)
                            || (looked
                                    && selected.getOrDefault(top, (type, method) -> false)
                                            .test(test.className(), test.methodName())))) {
                gone.add(test.key());
            }
        }
        return gone;
    }

    private void store(Agenda agenda, Inventory inventory, @Nullable Refresh refresh, Set<String> gone) {
        if (!gone.isEmpty()) {
            journal.forget(List.copyOf(gone));
        }
        RunRequest.Shard shard = request.shard();
        if (shard != null) {
            List<String> known =
                    agenda.allKeys().stream().filter(key -> !gone.contains(key)).toList();
            List<String> own = known.stream()
                    .filter(key -> !agenda.omissionOf(key).equals(Optional.of(Omission.OTHER_SHARD)))
                    .toList();
            journal.add(new Share(
                    shard.number(),
                    shard.of(),
                    inventory.snapshot().id(),
                    known,
                    own,
                    refresh == null ? null : refresh.completed()));
        } else if (refresh != null) {
            refresh.advanceIfWhole(agenda, outlook, gone);
        }
    }

    private List<String> notes(RunContext plain, List<Suite> suites, Agenda agenda)
            throws IOException, InterruptedException {
        List<String> notes = new ArrayList<>();
        if (agenda.runs().isEmpty()) {
            notes.add("No test ran, as none was due.");
        }
        if (outlook != null) {
            notes.addAll(new OrderCheck(plain, suites, outlook, agenda).notes(!request.mayStopEarly()));
            notes.addAll(outlook.order().notes());
        }
        return notes;
    }
}
