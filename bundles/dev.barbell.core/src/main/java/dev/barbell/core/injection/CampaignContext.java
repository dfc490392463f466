package dev.barbell.core.injection;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.MultimapBuilder;
import com.google.common.primitives.Ints;
import dev.barbell.core.host.Progress;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.TrialJvm;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.ModuleNames;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.recording.TestMethod;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.ExecutionProfile;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.reliability.RandomDraws;
import dev.barbell.model.reliability.Variable;
import dev.barbell.protocol.TrialMessages;
import dev.barbell.source.variables.FaultSites;
import dev.barbell.source.variables.MainSources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a campaign's trials share: the classes and the golden runs. Any thread may use it. */
public final class CampaignContext {
    /** The build's heap and collector would clash with the trials'. Agents would only slow them. */
    private static final Pattern DROPPED = Pattern.compile(
            "-Xm[sxn].*|-XX:\\+Use\\w+GC|-XX:\\w+RAM\\w*=.*|-XX:\\+(Exit|Crash|HeapDump)OnOutOfMemoryError|-javaagent:.*jacoco.*|-agentlib:jdwp.*");

    /** Each run has new classes, so the optimizing compiler would only take a core. */
    private static final List<String> QUICK = List.of(
            "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:MetaspaceSize=128m", "-XX:ReservedCodeCacheSize=128m");

    private final Path root;
    private final RunContext context;
    private final Campaign.Terms terms;
    private final ExecutionProfile activity;
    private final List<String> ids;
    private final List<Integer> classOfVariable;
    private final FaultSites sites;
    private final Map<String, RandomDraws> draws = new ConcurrentHashMap<>();
    private final Map<TestKey, GoldenRun> goldens = new ConcurrentHashMap<>();

    public CampaignContext(RunContext context, Campaign.Terms terms, CriticalPath path, ExecutionProfile activity)
            throws IOException, InterruptedException {
        root = context.root();
        this.context = context;
        this.terms = terms;
        this.activity = activity;
        ids = path.variables().stream().map(PathVariable::id).sorted().toList();
        List<String> classes = path.variables().stream()
                .sorted(Comparator.comparing(PathVariable::id))
                .map(each -> each.variable().className())
                .toList();
        classOfVariable = classes.stream().map(classes::indexOf).toList();
        Progress progress = context.host().progress();
        progress.stage("Putting in the sites", Progress.UNKNOWN);
        sites = FaultSites.put(
                new MainSources(root, context.project().mainCode(), context.scratch(), progress::checkCancelled),
                Set.copyOf(ids),
                path.variables().stream()
                        .flatMap(variable -> variable.readIn().stream())
                        .collect(Collectors.toSet()),
                context.jars().probes());
    }

    /** A place for one trial at a time, with its own JVMs and its own copy of the project. */
    public TrialRunner newBench() throws IOException {
        return newBench(List.of(), false);
    }

    /** {@code further} are arguments for its JVMs. */
    TrialRunner newBench(List<String> further, boolean showOutput) throws IOException {
        Sandbox sandbox = new Sandbox(root, context.scratch());
        TrialMessages.Sites setup = new TrialMessages.Sites();
        setup.variableOfSite = sites.sites().stream()
                .mapToInt(site -> numberOf(site.variable()))
                .toArray();
        setup.classOfVariable = Ints.toArray(classOfVariable);
        setup.sockets = terms.sockets();
        setup.showOutput = showOutput;

        Map<SuiteId, TrialJvm> jvms = new HashMap<>();
        for (TestSuite suite : context.project().suites()) {
            jvms.put(
                    suite.id(),
                    new TrialJvm(
                            suite.on(jvmIn(sandbox, suite.jvm(), further)),
                            showOutput ? context.shown() : context,
                            setup));
        }
        return new TrialRunner(this, sandbox, jvms);
    }

    /** All goes on the class path, as only there can classes be loaded again for each run. */
    private TestJvm jvmIn(Sandbox sandbox, TestJvm jvm, List<String> further) {
        List<Path> classPath = new ArrayList<>();
        for (Path entry : Iterables.concat(
                Iterables.concat(jvm.modules().patches().values()),
                jvm.modules().path(),
                jvm.classPath())) {
            context.project().modules().stream()
                    .filter(module -> module.main().classes().contains(entry))
                    .forEach(module ->
                            classPath.add(Objects.requireNonNull(sites.classes().get(module.name()))));
            classPath.add(sandbox.inCopy(entry));
        }
        List<String> arguments = Stream.of(
                        jvm.arguments().stream()
                                .filter(DROPPED.asMatchPredicate().negate())
                                .map(sandbox::inCopy),
                        QUICK.stream(),
                        Stream.of(
                                "-Xms" + terms.megabytes() + "m",
                                "-Xmx" + terms.megabytes() + "m",
                                "-Djava.io.tmpdir=" + sandbox.temporaryFolder()),
                        further.stream())
                .flatMap(Function.identity())
                .toList();
        Path folder = sandbox.inCopy(jvm.workingFolder().startsWith(root) ? jvm.workingFolder() : root);
        return new TestJvm(
                jvm.javaHome(),
                arguments,
                classPath,
                TestJvm.Modules.NONE,
                folder,
                Maps.transformValues(jvm.properties(), sandbox::inCopy),
                Maps.transformValues(jvm.environment(), sandbox::inCopy),
                jvm.unsetVariables(),
                jvm.junitParameters());
    }

    ModuleNames names() {
        return context.project().names();
    }

    int numberOf(String variable) {
        return Collections.binarySearch(ids, variable);
    }

    RandomDraws.Draw draw(PathVariable variable, int number) {
        return draws.computeIfAbsent(variable.id(), id -> new RandomDraws(terms.seed(), variable, activity))
                .of(number);
    }

    TrialJvm.Fault fault(Variable variable, long read, long seed) {
        TrialMessages.Keeping keeping = variable.kind() == Variable.Kind.FIELD
                ? TrialMessages.Keeping.FIELD
                : sites.unassignable().contains(variable.id())
                        ? TrialMessages.Keeping.SUBSTITUTED
                        : TrialMessages.Keeping.ASSIGNED;
        return new TrialJvm.Fault(numberOf(variable.id()), variable, keeping, read, seed, terms.chosen());
    }

    Injection.Site site(TrialMessages.Answer strike) {
        FaultSites.Site site = sites.sites().get(strike.site);
        return new Injection.Site(site.className(), site.line(), strike.visit);
    }

    Path newFile() throws IOException {
        return Files.createTempFile(context.scratch(), "golden", ".steps");
    }

    /** Two benches may both make one, which costs less than waiting for each other. */
    GoldenRun goldenOf(TestMethod test, TrialRunner trialRunner) throws IOException, InterruptedException {
        GoldenRun known = goldens.get(test.key());
        if (known == null) {
            known = trialRunner.makeGolden(test);
            goldens.put(test.key(), known);
        }
        return known;
    }

    void leaveOutForDiffering(TestMethod test) {
        goldens.put(test.key(), GoldenRun.LeftOut.DIFFERS);
    }

    /** What the campaign could not do, in sentences. */
    public List<String> notes() {
        ListMultimap<GoldenRun.LeftOut, String> tests = MultimapBuilder.enumKeys(GoldenRun.LeftOut.class)
                .arrayListValues()
                .build();
        new TreeMap<>(goldens).forEach((key, golden) -> {
            if (golden instanceof GoldenRun.LeftOut why) {
                tests.put(why, ShortNames.withoutPackages(key.name()));
            }
        });
        return Stream.concat(
                        sites.refusals().stream(), tests.keySet().stream().map(why -> why.sentence(tests.get(why))))
                .toList();
    }
}
