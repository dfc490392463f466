package dev.barbell.core.run;

import dev.barbell.core.host.Progress;
import dev.barbell.core.host.TestListener.Ending;
import dev.barbell.core.jvm.BuildTestRun;
import dev.barbell.core.jvm.ObservedLaunch;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.jvm.ResultListener;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.jvm.RunnableTest;
import dev.barbell.core.jvm.TestSelector;
import dev.barbell.core.project.Build;
import dev.barbell.core.project.JUnitJars;
import dev.barbell.core.project.Project;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.project.TestSuite;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.protocol.Framework;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Learns how the build starts its test JVMs, for PIT, trials, programs and the workbench. */
public final class SuiteObserver implements TestSelector, ResultListener {
    private SuiteObserver() {}

    /** Where the launches are not known, the build's test step runs with every test left out. */
    public static Project withSuites(RunContext plain) throws IOException, InterruptedException {
        Project project = plain.project();
        Build build = project.build();
        if (build == null) {
            return project;
        }
        LaunchCache launches = new LaunchCache(plain.root(), project, build);
        Optional<List<TestSuite>> known = launches.observedSuites();
        List<TestSuite> suites = new ArrayList<>();
        for (TestSuite suite : known.isPresent() ? known.get() : observe(build, plain, launches)) {
            suites.add(suite.frameworks().contains(Framework.JUNIT3) ? onJUnit4(suite, plain) : suite);
        }
        return project.withSuites(suites);
    }

    private static List<TestSuite> observe(Build build, RunContext plain, LaunchCache launches)
            throws IOException, InterruptedException {
        plain.host().progress().stage("Seeing how " + build.tool() + " runs the tests", Progress.UNKNOWN);
        SuiteObserver nothing = new SuiteObserver();
        BuildTestRun run = new BuildTestRun(build, plain.unheard(), nothing, nothing);
        List<ObservedLaunch> seen = run.run(new BuildTestRun.Extent(Set.of(), true, false, 0));
        if (run.hasFinished()) {
            launches.update(seen, Set.of());
        }
        return seen.stream()
                .flatMap(launch -> launch.toSuite(plain.project()).stream())
                .toList();
    }

    /** PIT and trials run JUnit 3's tests through JUnit 4. */
    private static TestSuite onJUnit4(TestSuite suite, RunContext plain) throws IOException, InterruptedException {
        TestJvm jvm = suite.jvm();
        return suite.on(jvm.on(
                new JUnitJars(jvm.classPath()).completed(JUnitJars.Repository.ofUser(plain.root(), plain.scratch())),
                jvm.modules()));
    }

    @Override
    public List<RunnableTest> select(List<RunnableTest> found, boolean mayReorder) {
        return List.of();
    }

    @Override
    public boolean goesOn() {
        return true;
    }

    @Override
    public void ended(ObservedTest run) {}

    @Override
    public void failedOutsideTests(SuiteId suite, Ending ending) {}
}
