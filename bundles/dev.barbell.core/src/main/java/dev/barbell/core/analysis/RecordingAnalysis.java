package dev.barbell.core.analysis;

import com.google.common.base.Suppliers;
import dev.barbell.core.change.ChangeDetector;
import dev.barbell.core.change.FileNames;
import dev.barbell.core.change.RecordedSources;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.Settings;
import dev.barbell.core.store.MutantStore;
import dev.barbell.core.store.StaticAnalysisCache;
import dev.barbell.core.store.Store;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.ClassNode;
import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.change.ChangeImpact;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.HotSpot;
import dev.barbell.model.mutation.KillMatrix;
import dev.barbell.model.order.OrderingInputs;
import dev.barbell.model.order.Prioritizer;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.CallCoverage;
import dev.barbell.model.paths.PathCoverage;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.TakenRegion;
import dev.barbell.model.program.MethodNames;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.CallSequence;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestCoverage;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.reliability.MethodPriorities;
import dev.barbell.model.reliability.StaticAnalysis;
import dev.barbell.model.verdicts.Grade;
import dev.barbell.model.verdicts.Verdicts;
import dev.barbell.source.proof.BytecodeProver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What one stored recording says. Each part is computed when it is first asked for, and any thread may ask. It builds
 * and runs nothing. Only the methods that throw IOException look at today's files.
 */
public final class RecordingAnalysis {
    public static final String HOW_TO_REFRESH =
            "Refresh it by running the tests that enter the changed files (run --refresh).";

    private final Store store;
    private final Recording recording;
    private final Analysis model;
    private final Settings settings;
    private final Supplier<ChangeDetector> changes;
    private final Supplier<OrderingInputs> orderingInputs;
    private final Supplier<PathCoverage> coverage;
    private final Supplier<CallCoverage> calls;
    private final Supplier<EmfConverter> converter;
    private final Supplier<List<MethodPaths>> paths;
    private final Supplier<Verdicts> redundancy;
    private final Supplier<List<RedundancyVerdict>> verdicts;
    private final Supplier<Diversity> diversity;
    private final Supplier<KillMatrix> mutants;
    private final Map<String, MethodNames> namesByVersion = new ConcurrentHashMap<>();
    private volatile Optional<ReliabilityAnalysis> reliability = Optional.empty();

    /** {@code model} is from {@link RiskAnalysis}. */
    public RecordingAnalysis(Store store, Recording recording, Analysis model, Settings settings) {
        this.store = store;
        this.recording = recording;
        this.model = model;
        this.settings = settings;
        changes = Suppliers.memoize(() -> new ChangeDetector(store, recording));
        mutants = Suppliers.memoize(() -> new KillMatrix(recording, new MutantStore(store).read()));
        orderingInputs =
                Suppliers.memoize(() -> new OrderingInputs(recording, model, this::mutants, settings.tupleSize()));
        diversity = Suppliers.memoize(() -> new Diversity(recording, 0));
        coverage = Suppliers.memoize(
                () -> new PathCoverage(recording, new BytecodeProver(recording.program(), store.probedClasses())));
        calls = Suppliers.memoize(() -> new CallCoverage(pathCoverage()));
        converter = Suppliers.memoize(() -> new EmfConverter(recording, model.getTests()));
        redundancy = Suppliers.memoize(
                () -> Verdicts.of(recording).without(settings.kept()).checkedBy(mutants(), recording));
        paths = Suppliers.memoize(() -> addTo(model.getMethods(), describeMethods()));
        verdicts = Suppliers.memoize(
                () -> addTo(model.getVerdicts(), converter.get().of(redundancy(), comparison()::differences)));
    }

    private static <T> List<T> addTo(List<T> ofModel, List<T> elements) {
        ofModel.addAll(elements);
        return elements;
    }

    public Recording recording() {
        return recording;
    }

    /** The network with its risk, and the tests in Ri-TCP's order. Paths and verdicts join it on first use. */
    public Analysis model() {
        return model;
    }

    public Analysis wholeModel() {
        paths();
        verdicts();
        return model;
    }

    public ChangeDetector changes() {
        return changes.get();
    }

    /** How today's files differ from the recording. */
    public ChangeImpact impact() throws IOException {
        return changes().scan(null);
    }

    /** Whether the recording is out of date, and then what it did not see. */
    public List<String> notes() throws IOException {
        ChangeImpact impact = impact();
        List<String> notes = new ArrayList<>(model.getNotes());
        if (impact.isStale()) {
            notes.add(0, "The sources have changed since the recording. " + HOW_TO_REFRESH);
        } else if (impact.hasMovedLines()) {
            notes.add(
                    0, "Comments or layout differ from the recording, whose line numbers these are. " + HOW_TO_REFRESH);
        }
        return notes;
    }

    /** Of today's files. */
    public LineCoverage lineCoverage() throws IOException {
        return lineCoverage(test -> true);
    }

    /** What some of the tests cover by themselves. */
    public LineCoverage lineCoverage(Predicate<TestKey> tests) throws IOException {
        ChangeDetector detector = changes();
        ChangeImpact impact = detector.scan(null);
        return new LineCoverage(this, impact, detector.mainTexts(), tests);
    }

    public OrderingInputs orderingInputs() {
        return orderingInputs.get();
    }

    public TestOrder order(OrderRequest request) throws IOException {
        return order(request, changes().scan(request.since()));
    }

    public TestOrder order(OrderRequest request, ChangeImpact impact) {
        return TestOrder.of(new Prioritizer(orderingInputs(), impact), request.strategyIn(settings), request.seed());
    }

    public RecordedSources sources() {
        return new RecordedSources(store, recording);
    }

    /** Nothing unless the recorded code has been analyzed. */
    public Optional<ReliabilityAnalysis> reliability() {
        if (reliability.isEmpty()) {
            new StaticAnalysisCache(store).read(recording.program()).ifPresent(this::use);
        }
        return reliability;
    }

    /** Stores a static analysis of the recorded code. The caller holds the store's lock. */
    public ReliabilityAnalysis add(StaticAnalysis staticAnalysis) {
        new StaticAnalysisCache(store).write(staticAnalysis);
        return use(staticAnalysis);
    }

    private ReliabilityAnalysis use(StaticAnalysis staticAnalysis) {
        ReliabilityAnalysis analyzed = new ReliabilityAnalysis(this, new MethodPriorities(staticAnalysis, recording));
        reliability = Optional.of(analyzed);
        return analyzed;
    }

    Store store() {
        return store;
    }

    /** Whether any of the files is one that tests use, and that none of them writes. */
    public boolean hasTestInputAmong(Collection<Path> files) {
        Set<TestInput> inputs = recording.tests().stream()
                .flatMap(RecordedTest::runs)
                .flatMap(run -> run.dependencies().stream())
                .distinct()
                .flatMap(dependency -> dependency.inputs().stream())
                .map(input -> TestInput.of(input.kind(), input.name()))
                .collect(Collectors.toSet());
        return files.stream()
                .map(new FileNames(store.root())::nameOf)
                .filter(name -> !inputs.contains(TestInput.of(TestInput.Kind.WRITTEN, name)))
                .anyMatch(name -> TestInput.usesOf(name).anyMatch(inputs::contains)
                        || inputs.stream()
                                .anyMatch(input -> input.kind() == TestInput.Kind.TREE
                                        && (input.name().isEmpty() || name.startsWith(input.name() + "/"))));
    }

    public Settings settings() {
        return settings;
    }

    public PathCoverage pathCoverage() {
        return coverage.get();
    }

    public CallCoverage calls() {
        return calls.get();
    }

    /** The methods and lambdas that the settings report on: those of the riskiest classes first. */
    public List<MethodPaths> paths() {
        return paths.get();
    }

    /** Those that the settings report on, once all cores have run their proofs. */
    public List<BodyPaths> provedBodies() {
        List<BodyPaths> bodies = pathCoverage().bodies().stream()
                .filter(body -> settings.reportsOn(body.place().file()))
                .toList();
        // One at a time, as a few methods take most of the work.
        Queue<BodyPaths> open = new ConcurrentLinkedQueue<>(bodies);
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(core ->
                        Stream.generate(open::poll).takeWhile(Objects::nonNull).forEach(BodyPaths::untested));
        return bodies;
    }

    private List<MethodPaths> describeMethods() {
        Map<String, Double> risks = riskByClass();
        return provedBodies().stream()
                .map(body -> describe(body, risks))
                .sorted(Comparator.comparingDouble(method -> -method.getRisk()))
                .toList();
    }

    /** Also of a method that the settings do not report on. */
    public MethodPaths describe(BodyPaths body) {
        return describe(body, riskByClass());
    }

    private MethodPaths describe(BodyPaths body, Map<String, Double> risks) {
        return converter.get().of(body, classOf(body), risks.getOrDefault(classOf(body), 0.0));
    }

    /** What its graph is drawn from. */
    public BodyPaths pathsOf(MethodPaths method) {
        return new BodyPaths(
                pathCoverage().regionsOf(recording.program().places().get(method.getBody())));
    }

    public KillMatrix mutants() {
        return mutants.get();
    }

    /** With 0 for a conditional that a test did not reach. */
    public Diversity diversity() {
        return diversity.get();
    }

    /** Those of a scope's methods that the settings report on. */
    public List<HotSpot> hotSpots(Diversity of, CodeScope scope) {
        return of.hotSpots(
                scope.on(CodeScope.Level.METHOD)
                        .filter(method -> !method.decisions().isEmpty()
                                && settings.reportsOn(of.firstIn(method).place().file())),
                riskByClass());
    }

    public Map<String, Double> riskByClass() {
        return model.getClasses().stream().collect(Collectors.toMap(ClassNode::getName, ClassNode::getRisk, Math::max));
    }

    public String classOf(BodyPaths body) {
        return recording.program().methods().get(body.place().method()).className();
    }

    /** Refuses a body whose paths are not known. */
    public BodyPaths pathsOf(Program.Place body) {
        List<TakenRegion> regions = pathCoverage().regionsOf(new NameLookup(recording).probed(body));
        if (pathCoverage().isOutdated(body)) {
            throw new InputException(ShortNames.ofBody(body.body())
                    + " was edited after some of its tests last passed, so its paths are not known. " + HOW_TO_REFRESH);
        } else if (regions.isEmpty()) {
            throw new InputException(
                    ShortNames.ofBody(body.body())
                            + " is an initializer or has calls that JDT cannot resolve, so it has no paths. Choose another method.");
        }
        return new BodyPaths(regions);
    }

    /** Refuses a tree that is too large. */
    public PathTree tree(BodyPaths entry, PathTree.Opening opening) {
        return PathTree.of(pathCoverage(), entry, opening)
                .orElseThrow(() -> new InputException(String.format(
                        Locale.ROOT,
                        "That opens more than %,d callees and loops under %s. Choose a smaller depth.",
                        PathTree.MOST_REGIONS,
                        entry.name())));
    }

    /** The strongest grade first, and without those on the tests that the settings keep. */
    public List<RedundancyVerdict> verdicts() {
        return verdicts.get();
    }

    /** The same with the verdict on each invocation. */
    public Verdicts redundancy() {
        return redundancy.get();
    }

    public TestComparison comparison() {
        return new TestComparison(sources(), recording);
    }

    /** The keys of the redundant tests that a run can leave out. A class that declares its order stays whole. */
    public Set<TestKey> skippable() {
        return redundancy().tests().stream()
                .filter(verdict -> verdict.grade() == Grade.REDUNDANT)
                .map(verdict -> verdict.test().test())
                .filter(test -> test.group() == null && !test.isProgram())
                .map(TestMethod::key)
                .collect(Collectors.toSet());
    }

    /** The names of the bodies that an invocation entered, in order. */
    public List<String> callsOf(RecordedTest test, TestCoverage.Invocation invocation) {
        Program program = recording.version(test.coverage().codeVersion());
        MethodNames names = namesByVersion.computeIfAbsent(program.version(), version -> new MethodNames(program));
        CallSequence sequence = invocation.trace().sequence();
        return IntStream.range(0, Math.min(sequence.length(), CallSequence.LIMIT))
                .mapToObj(i -> names.of(program.places().get(sequence.bodyAt(i))))
                .toList();
    }

    public StoredFailures failures() {
        return new StoredFailures(store, recording);
    }
}
