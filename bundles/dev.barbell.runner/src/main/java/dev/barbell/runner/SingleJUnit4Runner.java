package dev.barbell.runner;

import dev.barbell.protocol.Report;
import java.util.Collections;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** JUnit 4, and JUnit 3 through it. */
final class SingleJUnit4Runner implements SingleTestRunner {
    @Override
    public String run(String className, String name, String uniqueId, Report report) throws ClassNotFoundException {
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new RunListener() {
            @Override
            public void testFailure(Failure failure) {
                report.failed(failure.getException());
            }

            @Override
            public void testFinished(Description test) {
                report.passed();
            }
        });
        Request.aClass(SingleTestRunner.load(className))
                .filterWith(JUnit4Tests.only(Collections.singleton(name)))
                .getRunner()
                .run(notifier);
        return "";
    }
}
