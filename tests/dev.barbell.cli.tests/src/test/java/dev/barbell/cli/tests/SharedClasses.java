package dev.barbell.cli.tests;

import dev.barbell.core.io.ScratchFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * An archive of the command line's loaded classes, which shortens the start of each of the many runs in these tests.
 */
final class SharedClasses {
    private static final Path ARCHIVE =
            Path.of("target", ProcessHandle.current().pid() + ".jsa").toAbsolutePath();

    private static boolean made;

    private SharedClasses() {}

    static String jvmOption() throws IOException {
        if (!made) {
            made = true;
            make();
        }
        return "-XX:SharedArchiveFile=" + ARCHIVE;
    }

    private static void make() throws IOException {
        ARCHIVE.toFile().deleteOnExit();
        try (ScratchFolder scratch = ScratchFolder.create()) {
            Fixture example = Fixture.example("flows", scratch.folder()).withoutMaven();
            List<String> command = new ArrayList<>(example.commandLine("run"));
            command.set(command.indexOf(jvmOption()), "-XX:ArchiveClassesAtExit=" + ARCHIVE);
            new Execution(command, example.path("")).result().text(0);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
