package dev.barbell.ui.launch;

import dev.barbell.core.injection.TrialReplay;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.reliability.Injection;
import dev.barbell.ui.jobs.Jobs;
import dev.barbell.ui.workspace.WorkspaceBuild;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.debug.core.JDIDebugModel;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;
import org.eclipse.jdt.launching.JavaRuntime;
import org.eclipse.jdt.launching.SocketUtil;
import org.jspecify.annotations.Nullable;

/** Attaches JDT's debugger to a replayed trial, and has it stop on the line where the fault comes. */
final class TrialDebugger implements AutoCloseable {
    private static final long RETRY_MILLIS = 100;
    private static final int NO_POSITION = -1;

    private final ILaunch launch;
    private final WorkspaceBuild build;
    private @Nullable Job attaching;
    private volatile @Nullable IBreakpoint atFault;

    TrialDebugger(ILaunch launch, WorkspaceBuild build) {
        this.launch = launch;
        this.build = build;
    }

    TrialReplay.Debugger onFreePort() {
        int port = SocketUtil.findFreePort();
        return new TrialReplay.Debugger(port, trial -> {
            attaching = Jobs.create("Attaching the debugger", monitor -> {
                if (trial.site() != null) {
                    stopAt(trial.site());
                }
                attach(port, monitor);
            });
            attaching.schedule();
        });
    }

    private void stopAt(Injection.Site site) throws CoreException {
        IType type = build.findType(ShortNames.topLevel(site.className()));
        if (type != null) {
            IBreakpoint breakpoint = JDIDebugModel.createLineBreakpoint(
                    type.getResource(),
                    site.className(),
                    site.line(),
                    NO_POSITION,
                    NO_POSITION,
                    (int) site.visit(),
                    true,
                    null);
            breakpoint.setPersisted(false);
            atFault = breakpoint;
        }
    }

    /** The JVM takes a moment to listen. */
    private void attach(int port, IProgressMonitor monitor) throws InterruptedException {
        while (!monitor.isCanceled()) {
            try {
                JavaRuntime.getVMConnector(IJavaLaunchConfigurationConstants.ID_SOCKET_ATTACH_VM_CONNECTOR)
                        .connect(Map.of("hostname", "127.0.0.1", "port", Integer.toString(port)), monitor, launch);
                return;
            } catch (CoreException notYet) {
                Thread.sleep(RETRY_MILLIS);
            }
        }
    }

    @Override
    public void close() throws CoreException {
        if (attaching != null) {
            attaching.cancel();
        }
        IBreakpoint breakpoint = atFault;
        if (breakpoint != null) {
            breakpoint.delete();
        }
    }
}
