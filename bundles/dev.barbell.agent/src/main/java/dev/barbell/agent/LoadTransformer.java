package dev.barbell.agent;

import dev.barbell.protocol.AgentSettings.ProjectClass;
import dev.barbell.protocol.Interval.Used;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.instrument.ClassFileTransformer;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodTooLargeException;

/** Adds probes to the project's classes and libraries as they load, and hooks to the test frameworks. */
final class LoadTransformer implements ClassFileTransformer {

    private final boolean hooksFrameworks;
    private final boolean followsInputs;
    private final Map<ClassLoader, Boolean> seesAgent = Collections.synchronizedMap(new WeakHashMap<>());

    LoadTransformer(boolean hooksFrameworks, boolean followsInputs) {
        this.followsInputs = followsInputs;

        this.hooksFrameworks = hooksFrameworks;
        // Initializing this in the middle of another class's loading could make that one wait for itself.
        Hook.in("");
    }

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            ProtectionDomain domain,
            byte[] original) {
        if (loader == null || name == null) {
            return null;
        }
        return JdkCalls.<byte @Nullable []>unobserved(() -> {
            try {
                return transform(loader, name, redefined != null, domain, original);
            } catch (RuntimeException e) {
                // The JVM would load the class as it is without a word.
                System.err.println("Barbell cannot follow " + name + ": " + e);
                cannotFollow(name);
                return null;
            }
        });
    }

    private byte @Nullable [] transform(
            ClassLoader loader, String name, boolean redefined, @Nullable ProtectionDomain domain, byte[] original) {
        if (JacocoOutput.isWriter(name)) {
            return JacocoOutput.silenced(original);
        }
        InputWriter.classLoaded();
        JdkReads.classFound(name);
        List<ProjectClass> versions = ProjectClassNames.versionsOf(name);
        CodeSource source = domain == null ? null : domain.getCodeSource();
        byte[] probed = null;
        if (versions != null && seesAgent(loader)) {
            probed = withProbes(name, redefined ? null : probedCopy(versions, original), original);
        } else if (versions != null) {
            cannotFollow(name);
        } else if (followsInputs && source != null && source.getLocation() != null) {
            probed = LibraryUse.probe(name, source.getLocation(), original, seesAgent(loader));
        }
        List<Hook> hooks = hooksFrameworks ? Hook.in(name) : Collections.emptyList();
        return hooks.isEmpty() || !seesAgent(loader)
                ? probed
                : HookWriter.add(probed == null ? original : probed, hooks, loader);
    }

    /** Any later test may run it. */
    private static void cannotFollow(String name) {
        InputLog.keep(
                InputLog.WHOLE_JVM,
                ProjectClassNames.has(name)
                        ? new UsedInput(Used.Kind.ENTERED, name.replace('/', '.'))
                        : LibraryUse.classFileOf(name));
    }

    private static byte @Nullable [] withProbes(String name, byte @Nullable [] copy, byte[] original) {
        try {
            return ProjectClassProbes.add(copy == null ? original : copy, copy != null);
        } catch (MethodTooLargeException e) {
            cannotFollow(name);
            return copy;
        }
    }

    /** A probed copy stands in only for the very bytes that it was made for. */
    private static byte @Nullable [] probedCopy(List<ProjectClass> versions, byte[] original) {
        CRC32 checksum = new CRC32();
        checksum.update(original);
        for (ProjectClass version : versions) {
            if (version.checksum == checksum.getValue() && !version.probedFile.isEmpty()) {
                // Not a channel, which an interrupted thread could not read.
                try (RandomAccessFile file = new RandomAccessFile(version.probedFile, "r")) {
                    byte[] probed = new byte[(int) file.length()];
                    file.readFully(probed);
                    return probed;
                } catch (IOException deleted) {
                    break;
                }
            }
        }
        return null;
    }

    /** An OSGi framework's loaders, for one, hide the boot class path. */
    private boolean seesAgent(ClassLoader loader) {
        Boolean known = seesAgent.get(loader);
        if (known == null) {
            try {
                known = Class.forName(UseProbes.class.getName(), false, loader) == UseProbes.class;
            } catch (ClassNotFoundException | LinkageError hidden) {
                known = false;
            }
            seesAgent.put(loader, known);
        }
        return known;
    }
}
