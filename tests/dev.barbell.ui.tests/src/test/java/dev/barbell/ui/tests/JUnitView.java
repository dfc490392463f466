package dev.barbell.ui.tests;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jdt.junit.JUnitCore;
import org.eclipse.jdt.junit.TestRunListener;
import org.eclipse.jdt.junit.model.ITestCaseElement;
import org.eclipse.jdt.junit.model.ITestElement;
import org.eclipse.jdt.junit.model.ITestRunSession;
import org.junit.jupiter.api.Assertions;

/** What JDT's JUnit view hears of a run. */
final class JUnitView extends TestRunListener {
    private final List<ITestCaseElement> tests = new CopyOnWriteArrayList<>();
    private volatile boolean finished;

    /** Each test as its method and JDT's result, in the order in which they ended. */
    static List<String> runInPriorityOrder(Object element) throws CoreException {
        return hear(() -> Workbench.choose(element, "Run Tests in Priority Order"));
    }

    interface Start {
        void run() throws CoreException;
    }

    static List<String> hear(Start start) throws CoreException {
        return elementsOf(start).stream()
                .map(test -> test.getTestMethodName() + " " + test.getTestResult(false))
                .toList();
    }

    static List<ITestCaseElement> elementsOf(Start start) throws CoreException {
        JUnitView view = new JUnitView();
        JUnitCore.addTestRunListener(view);
        try {
            start.run();
            Workbench.dismissDialog().ifPresent(Assertions::fail);
            Workbench.await(() -> view.finished);
        } finally {
            JUnitCore.removeTestRunListener(view);
        }
        return view.tests;
    }

    /** How the run ends in the view: only a completed one can have a green bar. */
    static ITestElement.ProgressState endOf(Start start) throws CoreException {
        JUnitView view = new JUnitView();
        JUnitCore.addTestRunListener(view);
        try {
            start.run();
            Workbench.await(() -> view.finished);
        } finally {
            JUnitCore.removeTestRunListener(view);
        }
        return view.tests.get(0).getTestRunSession().getProgressState();
    }

    @Override
    public void testCaseFinished(ITestCaseElement test) {
        tests.add(test);
    }

    @Override
    public void sessionFinished(ITestRunSession session) {
        finished = true;
    }
}
