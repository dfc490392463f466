package dev.barbell.runner;

import dev.barbell.agent.BuildSession;
import dev.barbell.agent.FrameworkAdapter;
import dev.barbell.agent.Hook;
import org.testng.TestNG;

/** Follows a build's run on TestNG. A TestNG that starts while tests run belongs to one of them. */
public final class TestNgAdapter implements FrameworkAdapter {
    private final TestNgListener listener;

    public TestNgAdapter(BuildSession session) {
        listener = new TestNgListener(session.events(), session::select);
    }

    @Override
    public boolean on(Hook hook, Object self, Object argument) {
        if (!listener.isRunning()) {
            listener.addTo((TestNG) self);
        }
        return true;
    }
}
