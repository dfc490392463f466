package dev.barbell.ui.jobs;

import dev.barbell.core.host.Progress;
import dev.barbell.model.program.ShortNames;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Shows core's stages in a progress monitor. How many will come is unknown, so each takes a share of what is left. */
public final class MonitorProgress implements Progress {
    private final IProgressMonitor monitor;
    private final SubMonitor whole;
    private SubMonitor part;
    private String stage = "";

    public MonitorProgress(IProgressMonitor monitor) {
        this.monitor = monitor;
        whole = SubMonitor.convert(monitor);
        part = whole.newChild(0);
    }

    @Override
    public synchronized void stage(String name, int steps) {
        stage = name;
        part = whole.setWorkRemaining(100).newChild(steps == UNKNOWN ? 3 : 40).setWorkRemaining(steps);
        monitor.subTask(name);
    }

    @Override
    public synchronized void step(String what) {
        part.worked(1);
        if (!what.isEmpty()) {
            monitor.subTask(stage + ": " + ShortNames.withoutPackages(what));
        }
    }

    @Override
    public boolean isCancelled() {
        return monitor.isCanceled();
    }

    public void cancel() {
        monitor.setCanceled(true);
    }
}
