package dev.barbell.runner;

import dev.barbell.probes.Recorder;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceConfigurationError;

/** The test JVM's main class. Its arguments are the controller's port and the token that proves who is calling. */
public final class RunnerMain {
    private RunnerMain() {}

    public static void main(String[] args) throws IOException {
        Recorder.own();
        Connection connection = new Connection(Integer.parseInt(args[0]), args[1]);
        Setup setup = connection.setup();
        setup.systemProperties.forEach(System::setProperty);
        Events events = new Events(connection.output());
        try (Driver driver = setup.platform ? new PlatformDriver(setup, events) : new JUnit4Driver(setup, events)) {
            events.found(driver.discover());
            for (List<String> tests = connection.nextRequest(); !tests.isEmpty(); tests = connection.nextRequest()) {
                driver.run(new LinkedHashSet<>(tests));
                events.idle();
            }
        } catch (Exception | LinkageError | ServiceConfigurationError e) {
            e.printStackTrace();
            events.broken(e);
        }
        // Threads that tests left running must not keep the JVM alive.
        System.exit(0);
    }
}
