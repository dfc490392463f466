package dev.barbell.runner;

import dev.barbell.agent.ReportSender;
import dev.barbell.protocol.DiscoveredTest;
import dev.barbell.protocol.NodeKind;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.Report.Finished.Ending;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.testng.IConfigurationListener;
import org.testng.IInvokedMethod;
import org.testng.IInvokedMethodListener;
import org.testng.IMethodInstance;
import org.testng.IMethodInterceptor;
import org.testng.ITestContext;
import org.testng.ITestListener;
import org.testng.ITestNGListener;
import org.testng.ITestNGMethod;
import org.testng.ITestResult;
import org.testng.TestNG;

/**
 * Turns a run of TestNG into events. The methods of a class share an instance and may depend on each other, so each
 * class is a group. Every method of the listeners is here, as they have no defaults before TestNG 7.
 */
final class TestNgListener
        implements IMethodInterceptor, IInvokedMethodListener, IConfigurationListener, ITestListener {
    private final ReportSender events;
    private final Function<Collection<DiscoveredTest>, Collection<String>> selection;
    private final Map<String, List<String>> testsByClass = new HashMap<>();
    private final Map<Thread, String> classOfThread = new HashMap<>();
    private final Map<String, Integer> openClasses = new LinkedHashMap<>();
    private final IdentityHashMap<ITestResult, Integer> running = new IdentityHashMap<>();
    private int engine = Report.NO_NODE;
    private int invocations;
    private @Nullable String lastTest;

    /** {@code selection} gives the names of the tests that are to run. */
    TestNgListener(ReportSender events, Function<Collection<DiscoveredTest>, Collection<String>> selection) {
        this.events = events;
        this.selection = selection;
    }

    void addTo(TestNG testNg) {
        try {
            testNg.addListener((ITestNGListener) this);
        } catch (NoSuchMethodError beforeVersion6Point9) {
            try {
                TestNG.class.getMethod("addListener", Object.class).invoke(testNg, this);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    synchronized boolean isRunning() {
        return engine != Report.NO_NODE;
    }

    @Override
    public synchronized List<IMethodInstance> intercept(List<IMethodInstance> methods, ITestContext context) {
        Map<String, DiscoveredTest> tests = new LinkedHashMap<>();
        methods.forEach(each -> tests.computeIfAbsent(nameOf(each.getMethod()), name -> found(each.getMethod())));
        Set<String> wanted = new HashSet<>(selection.apply(tests.values()));
        // A test may need one of another class to have run.
        boolean interdependent = !wanted.isEmpty()
                && methods.stream().map(IMethodInstance::getMethod).anyMatch(TestNgListener::dependsOnOtherClasses);
        tests.values().forEach(test -> testsByClass.put(test.className, new ArrayList<>()));
        tests.values()
                .forEach(test -> testsByClass
                        .getOrDefault(test.className, new ArrayList<>())
                        .add(test.name));
        return methods.stream()
                .filter(each -> interdependent || wanted.contains(nameOf(each.getMethod())))
                .collect(Collectors.toList());
    }

    private static boolean dependsOnOtherClasses(ITestNGMethod method) {
        return method.getGroupsDependedUpon().length > 0
                || Arrays.stream(method.getMethodsDependedUpon())
                        .anyMatch(other -> other.contains(".") && !other.startsWith(classOf(method) + "."));
    }

    private static DiscoveredTest found(ITestNGMethod method) {
        String className = classOf(method);
        DiscoveredTest test = DiscoveredTest.of(
                nameOf(method),
                className,
                TestClasses.declaring(className, method.getMethodName()),
                method.getMethodName());
        test.roots.add(className);
        test.group = className;
        test.dynamic = true;
        return test;
    }

    private static String classOf(ITestNGMethod method) {
        return (method.getTestClass() == null
                        ? method.getRealClass()
                        : method.getTestClass().getRealClass())
                .getName();
    }

    private static String nameOf(ITestNGMethod method) {
        return classOf(method) + "#" + method.getMethodName();
    }

    private int engine() {
        if (engine == Report.NO_NODE) {
            engine = events.start(Report.NO_NODE, NodeKind.ENGINE, "testng", Collections.emptyList(), "TestNG");
        }
        return engine;
    }

    /** A class is open for as long as it is the last that some thread has worked on. */
    private int enterClass(String className) {
        String left = classOfThread.put(Thread.currentThread(), className);
        if (left != null && !classOfThread.containsValue(left)) {
            events.finish(Objects.requireNonNull(openClasses.remove(left)), Ending.PASSED, null);
        }
        return openClasses.computeIfAbsent(
                className, name -> events.start(engine(), NodeKind.CONTAINER, name, namesIn(name), name));
    }

    /** With the stand-in that a driver has given for the class, if any. */
    private List<String> namesIn(String className) {
        List<String> names = new ArrayList<>(testsByClass.getOrDefault(className, Collections.emptyList()));
        names.add(className + "#" + DiscoveredTest.WHOLE_CLASS);
        return names;
    }

    @Override
    public synchronized void beforeInvocation(IInvokedMethod method, ITestResult result) {
        ITestNGMethod invoked = method.getTestMethod();
        if (invoked.isBeforeSuiteConfiguration() || invoked.isBeforeTestConfiguration()) {
            engine();
        } else if (!invoked.isAfterSuiteConfiguration() && !invoked.isAfterTestConfiguration()) {
            enterClass(classOf(invoked));
        }
    }

    @Override
    public synchronized void afterInvocation(IInvokedMethod method, ITestResult result) {
        if (method.getTestMethod().isAfterSuiteConfiguration() && lastTest != null) {
            events.finish(events.startTearDown(lastTest), Ending.PASSED, null);
        }
    }

    @Override
    public void onConfigurationSuccess(ITestResult result) {}

    @Override
    public void onConfigurationSkip(ITestResult result) {}

    /** That fails the build, and TestNG only skips the tests that it was for. */
    @Override
    public synchronized void onConfigurationFailure(ITestResult result) {
        String className = classOf(result.getMethod());
        boolean inClass = openClasses.containsKey(className);
        int node = events.start(
                openClasses.getOrDefault(className, engine),
                inClass ? NodeKind.CONTAINER : NodeKind.ENGINE,
                "configuration " + ++invocations,
                inClass ? namesIn(className) : Collections.emptyList(),
                result.getMethod().getMethodName());
        events.finish(node, Ending.FAILED, result.getThrowable());
    }

    @Override
    public synchronized void onTestStart(ITestResult result) {
        ITestNGMethod method = result.getMethod();
        if (!testsByClass.getOrDefault(classOf(method), Collections.emptyList()).contains(nameOf(method))) {
            events.registered(found(method));
        }
        lastTest = nameOf(method);
        int parent = enterClass(classOf(method));
        running.put(
                result,
                events.start(
                        parent,
                        NodeKind.INVOCATION,
                        Integer.toString(++invocations),
                        Collections.singleton(nameOf(method)),
                        result.getName()));
    }

    private synchronized void finish(ITestResult result, Ending ending) {
        if (!running.containsKey(result)) {
            onTestStart(result);
        }
        events.finish(
                Objects.requireNonNull(running.remove(result)),
                ending,
                ending == Ending.PASSED ? null : result.getThrowable());
    }

    @Override
    public void onTestSuccess(ITestResult result) {
        finish(result, Ending.PASSED);
    }

    @Override
    public void onTestFailure(ITestResult result) {
        finish(result, Ending.FAILED);
    }

    @Override
    public void onTestSkipped(ITestResult result) {
        finish(result, Ending.ABORTED);
    }

    @Override
    public void onTestFailedButWithinSuccessPercentage(ITestResult result) {
        finish(result, Ending.PASSED);
    }

    @Override
    public synchronized void onStart(ITestContext context) {
        engine();
    }

    @Override
    public synchronized void onFinish(ITestContext context) {
        running.values().forEach(node -> events.finish(node, Ending.ABORTED, null));
        running.clear();
        openClasses.values().forEach(node -> events.finish(node, Ending.PASSED, null));
        openClasses.clear();
        classOfThread.clear();
        events.finish(engine(), Ending.PASSED, null);
        engine = Report.NO_NODE;
    }
}
