package dev.barbell.core.run;

import static dev.barbell.core.run.Runs.known;
import static dev.barbell.core.run.Runs.plan;
import static dev.barbell.core.run.Runs.recording;
import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.core.jvm.ObservedLaunch;
import dev.barbell.core.run.RunRequest.Flag;
import dev.barbell.core.store.BuildFailures;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestInput;
import dev.barbell.model.recording.TestKey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class RunPlannerTest {
    private static final List<KnownTest> TESTS =
            List.of(known("A#a", true, 1), known("B#b", false, 5), known("C#c", false, 5));
    private static final List<String> NAMES = List.of("A#a", "B#b", "C#c");

    private static List<String> describe(RunPlan plan) {
        return plan.phases().stream()
                .filter(phase -> !(phase instanceof Phase.AsBuilt asBuilt && asBuilt.isEmpty()))
                .map(phase -> (phase instanceof Phase.Ranked ranked
                                ? "replay " + ranked.suites().get(0).classes()
                                : phase instanceof Phase.InBuildOrder ? "all in order" : "build")
                        + (phase.probes() ? " with probes" : ""))
                .toList();
    }

    @Test
    void onlyOutdatedTestsGetProbesAndAFullRunSearchesEveryClass() {
        assertThat(describe(plan(recording(TESTS, BuildFailures.NONE.asOf(Runs.TODAY)), Runs.replayable(NAMES))))
                .containsExactly("replay [A] with probes", "replay [A, B, C]");
    }

    @Test
    void aFullRunOnNewFilesEndsInTheBuildsOrderAndRepeatsLittle() {
        List<KnownTest> allChanged = List.of(known("A#a", true, 1), known("B#b", true, 5), known("C#c", true, 5));

        assertThat(describe(plan(recording(TESTS, BuildFailures.NONE), Runs.replayable(NAMES))))
                .containsExactly("replay [A] with probes", "all in order");
        assertThat(describe(plan(recording(allChanged, BuildFailures.NONE), Runs.replayable(NAMES))))
                .containsExactly("replay [A] with probes", "all in order with probes");
        assertThat(describe(plan(recording(allChanged, BuildFailures.NONE), Runs.replayable(NAMES), Flag.FAIL_FAST)))
                .containsExactly("replay [A, B, C] with probes", "all in order");
    }

    @Test
    void anAffectedRunAlsoSearchesChangedClassesAndThoseWithUnrecordedTests() {
        SuiteRoutes suites = Runs.replayable(List.of("A#a", "B#b", "C#c", "D#unrecorded"));

        RunPlan plan = plan(recording(TESTS, BuildFailures.NONE, "C"), suites, Flag.AFFECTED);

        assertThat(describe(plan)).containsExactly("replay [A, C, D] with probes");
        assertThat(plan.omissionOf(TestKey.valueOf("m:B#b"))).contains(OmissionReason.UNAFFECTED);
        assertThat(plan.omissionOf(new RunnableGroup(List.of(Runs.found("C#fresh")))))
                .isEmpty();
    }

    @Test
    void theBuildRunsWhereItsLaunchesAreUnknownThoughNoTestIsAffected() {
        RankedRecording unchanged = recording(TESTS.subList(1, 3), BuildFailures.NONE);

        assertThat(describe(plan(unchanged, SuiteRoutes.unknown("pom.xml has changed", Runs.ALL), Flag.AFFECTED)))
                .containsExactly("build with probes");
    }

    @Test
    void aSuiteThatOnlyTheBuildCanRunIsLeftAloneUnlessItIsDueOrUnseen() {
        RankedRecording unchanged = recording(TESTS.subList(1, 3), BuildFailures.NONE);
        ObservedLaunch launch = Runs.launch(NAMES.subList(1, 3));
        Function<ObservedLaunch, SuiteRoutes> byBuild =
                each -> new SuiteRoutes(List.of(), Map.of(each, "it uses TestNG"), "", Set.of(), Runs.ALL);

        assertThat(describe(plan(unchanged, byBuild.apply(launch), Flag.AFFECTED)))
                .isEmpty();
        assertThat(describe(plan(unchanged, byBuild.apply(launch)))).containsExactly("build");
        assertThat(describe(plan(unchanged, byBuild.apply(launch.asIncomplete()), Flag.AFFECTED)))
                .containsExactly("build");
    }

    @Test
    void quickPollutersJoinALongAffectedRunInTheBuildsOrder() {
        RunPlan quick = planWithPolluter(0.1, Flag.AFFECTED);
        assertThat(describe(quick)).containsExactly("all in order with probes");
        assertThat(quick.because(Runs.test("B#b"))).containsExactly("it leaves the locale changed for later tests");
        assertThat(quick.omissionOf(TestKey.valueOf("m:B#b"))).isEmpty();
        assertThat(quick.omissionOf(TestKey.valueOf("m:C#c"))).contains(OmissionReason.UNAFFECTED);

        for (RunPlan plan :
                List.of(planWithPolluter(2, Flag.AFFECTED), planWithPolluter(0.1, Flag.AFFECTED, Flag.FAIL_FAST))) {
            assertThat(describe(plan)).containsExactly("replay [A] with probes");
            assertThat(plan.omissionOf(TestKey.valueOf("m:B#b"))).contains(OmissionReason.UNAFFECTED);
        }
    }

    private static RunPlan planWithPolluter(double seconds, Flag... flags) {
        InputDependency leak = InputDependency.on(Set.of(TestInput.of(TestInput.Kind.LEFT_CHANGED, "the locale")));
        KnownTest polluter = new KnownTest(
                known("B#b", false, seconds).result(), false, false, false, true, List.of(), List.of(leak));
        return plan(
                recording(List.of(known("A#a", true, 10), polluter, known("C#c", false, 5)), BuildFailures.NONE),
                Runs.replayable(NAMES),
                flags);
    }

    @Test
    void whatFailedInTheBuildStaysDue() {
        SuiteRoutes suites = Runs.replayable(NAMES);

        assertThat(plan(
                                recording(TESTS, BuildFailures.NONE.withTest(TestKey.valueOf("m:B#b"), true)),
                                suites,
                                Flag.AFFECTED)
                        .omissionOf(TestKey.valueOf("m:B#b")))
                .isEmpty();
        RunPlan whole =
                plan(recording(TESTS, BuildFailures.NONE.withSuite(new SuiteId("m"), true)), suites, Flag.AFFECTED);
        assertThat(describe(whole)).containsExactly("build with probes");
        assertThat(whole.omitsAny()).isFalse();
    }

    @Property(seed = "13", tries = 300)
    void everyDueTestIsInAPhaseThatSearchesItsClassAndHasProbesIfItNeedsThem(
            @ForAll @Size(max = 60) List<Boolean> changed, @ForAll Set<Flag> flags) {
        List<KnownTest> tests = IntStream.range(0, changed.size())
                .mapToObj(i -> known("C" + i / 2 + "#t" + i, changed.get(i), i % 3))
                .toList();
        SuiteRoutes suites =
                Runs.replayable(tests.stream().map(test -> test.test().name()).toList());

        RunPlan plan = plan(recording(tests, BuildFailures.NONE), suites, flags.toArray(Flag[]::new));

        for (int place = 0; place < tests.size(); place++) {
            KnownTest test = tests.get(place);
            int at = place;
            Optional<Phase> first = plan.phases().stream()
                    .filter(phase -> phase instanceof Phase.InBuildOrder
                            || (phase instanceof Phase.Ranked ranked
                                    && at < ranked.end()
                                    && ranked.suites()
                                            .get(0)
                                            .classes()
                                            .contains(test.test().className())))
                    .findFirst();
            boolean due = test.affected() || !(flags.contains(Flag.AFFECTED) || flags.contains(Flag.REFRESH));
            assertThat(plan.omissionOf(test.key()).isEmpty()).isEqualTo(due);
            assertThat(!due || first.isPresent()).isTrue();
            if (test.needsProbes()) {
                assertThat(first.orElseThrow().probes()).isEqualTo(!flags.contains(Flag.NO_RECORD));
            }
        }
    }
}
