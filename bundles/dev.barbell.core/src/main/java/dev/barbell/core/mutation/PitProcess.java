package dev.barbell.core.mutation;

import dev.barbell.core.host.Host;
import dev.barbell.core.host.InputException;
import dev.barbell.model.mutation.Mutant;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;

/** Runs PIT, and passes on each class's mutants as it reports them. No JVM of its outlives the call. */
record PitProcess(Host host, Path log) {
    /** {@code folder} is an empty one. */
    void run(PitCommand command, Path folder, PitNames names, Consumer<List<Mutant>> ofClass)
            throws IOException, InterruptedException {
        Path report = folder.resolve("mutations.xml");
        Process pit = host.start(command.build(folder), log);
        try (InputStream in = new GrowingFile(report, pit, host.progress())) {
            pit.getOutputStream().close();
            PitReport.read(in, names, ofClass);
            pit.waitFor();
        } catch (XMLStreamException cutOff) {
            host.progress().checkCancelled();
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            // It writes no report on classes that have nothing to mutate.
            if (pit.isAlive() || pit.exitValue() != 0 || report.toFile().length() > 0) {
                throw new InputException(
                        "PIT stopped before its end. The classes that it finished are kept. Its output is "
                                + host.whereOutputIs(log) + ".",
                        cutOff);
            }
        } finally {
            List<ProcessHandle> minions = pit.descendants().toList();
            pit.destroyForcibly();
            minions.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
