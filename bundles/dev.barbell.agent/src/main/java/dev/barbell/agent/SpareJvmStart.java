package dev.barbell.agent;

import dev.barbell.protocol.AgentSettings;
import dev.barbell.protocol.MessageStream;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.net.URL;
import java.security.CodeSource;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Holds a spare JVM back before its main class, and any other agent, has started. What it does meanwhile leaves no
 * state that a test could see.
 */
final class SpareJvmStart {
    private final DataInputStream in =
            new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    private final Instrumentation instrumentation;

    SpareJvmStart(Instrumentation instrumentation) {
        this.instrumentation = instrumentation;
    }

    /** The run's settings come on standard input. The JVM ends if that closes first, or it can no longer serve. */
    AgentSettings awaitSettings() throws IOException {
        // Another agent may want to see each class load.
        if (new JvmLaunch().arguments().stream().noneMatch(argument -> argument.startsWith("-javaagent"))) {
            new Preloader(this::hasInput).run();
        }
        boolean hasLoadedFromAFolder = Stream.of(loadedClasses()).anyMatch(SpareJvmStart::isFromAFolder);
        Set<String> loaded = Stream.of(loadedClasses())
                .map(type -> type.getName().replace('.', '/'))
                .collect(Collectors.toSet());
        AgentSettings settings;
        try {
            settings = (AgentSettings) MessageStream.receive(in);
        } catch (EOFException notNeeded) {
            Runtime.getRuntime().halt(0);
            throw notNeeded;
        }
        if (hasLoadedFromAFolder || settings.classes.stream().anyMatch(each -> loaded.contains(each.name))) {
            // It would run old code, or code without probes. Barbell starts another JVM.
            Runtime.getRuntime().halt(0);
        }
        return settings;
    }

    private Class<?>[] loadedClasses() {
        return instrumentation.getInitiatedClasses(ClassLoader.getSystemClassLoader());
    }

    private static boolean isFromAFolder(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        URL location = source == null ? null : source.getLocation();
        return location != null
                && location.getProtocol().equals("file")
                && location.getPath().endsWith("/");
    }

    private boolean hasInput() {
        try {
            return in.available() > 0;
        } catch (IOException closed) {
            return true;
        }
    }
}
