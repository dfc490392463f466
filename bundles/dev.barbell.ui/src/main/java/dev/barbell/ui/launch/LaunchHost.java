package dev.barbell.ui.launch;

import dev.barbell.core.host.TestListener;
import dev.barbell.core.project.BuildHost;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.jobs.MonitorProgress;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.RuntimeProcess;
import org.eclipse.jdt.launching.IJavaLaunchConfigurationConstants;

/** Makes each test JVM a process of the launch, which gives it a console and a Terminate button. */
record LaunchHost(
        ILaunch launch,
        LaunchLoader loader,
        MonitorProgress progress,
        Optional<Duration> timeLimit,
        TestListener listener)
        implements BuildHost {
    @Override
    public void tell(String message) {
        ErrorDialogs.inStatusLine(message);
    }

    @Override
    public Process startProgram(ProcessBuilder jvm) throws IOException {
        DebugPlugin.getDefault().getLaunchManager().addLaunch(launch);
        return start(jvm);
    }

    @Override
    public Process start(ProcessBuilder jvm, Path log) throws IOException {
        return start(jvm);
    }

    private Process start(ProcessBuilder jvm) throws IOException {
        Process process = jvm.start();
        Map<String, String> attributes =
                Map.of(IProcess.ATTR_PROCESS_TYPE, IJavaLaunchConfigurationConstants.ID_JAVA_PROCESS_TYPE);
        launch.addProcess(new RuntimeProcess(launch, process, jvm.command().get(0), attributes) {
            @Override
            public void terminate() throws DebugException {
                // Otherwise the running test would be blamed, and the rest would go on in a new JVM.
                progress.cancel();
                super.terminate();
            }
        });
        return process;
    }

    @Override
    public String whereOutputIs(Path log) {
        return "in the Console view";
    }
}
