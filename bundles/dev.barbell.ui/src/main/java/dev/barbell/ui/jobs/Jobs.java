package dev.barbell.ui.jobs;

import dev.barbell.core.host.InputException;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;

/** Starts work as a job that can be cancelled. Bad input ends in a dialog with the command line's words. */
public final class Jobs {
    /** The family of all of Barbell's jobs. */
    public static final String FAMILY = "dev.barbell";

    public interface Work {
        void run(IProgressMonitor monitor) throws CoreException, IOException, InterruptedException;
    }

    private Jobs() {}

    public static void start(String name, Work work) {
        create(name, work).schedule();
    }

    /** Drops the update if the widget is gone by then. Any thread may call it. */
    public static void onUiThread(Widget about, Runnable update) {
        PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
            if (!about.isDisposed()) {
                update.run();
            }
        });
    }

    public static Job create(String name, Work work) {
        return new Job(name) {
            @Override
            protected IStatus run(IProgressMonitor monitor) {
                try {
                    work.run(monitor);
                    return Status.OK_STATUS;
                } catch (CancellationException | InterruptedException e) {
                    return Status.CANCEL_STATUS;
                } catch (InputException e) {
                    return told(e);
                } catch (CoreException e) {
                    return e.getCause() instanceof InputException input ? told(input) : e.getStatus();
                } catch (IOException e) {
                    return Status.error(name + " failed: " + e.getMessage(), e);
                }
            }

            @Override
            public boolean belongsTo(Object family) {
                return FAMILY.equals(family);
            }
        };
    }

    private static IStatus told(InputException problem) {
        ErrorDialogs.show(String.valueOf(problem.getMessage()));
        return Status.OK_STATUS;
    }
}
