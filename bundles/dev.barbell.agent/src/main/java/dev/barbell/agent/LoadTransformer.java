package dev.barbell.agent;

import dev.barbell.agent.AgentSettings.ProjectClass;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.instrument.ClassFileTransformer;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Gives the project's classes their probes as they are loaded, and the test frameworks their hooks. */
final class LoadTransformer implements ClassFileTransformer {
    private final AgentSettings settings;
    private final boolean hooksFrameworks;
    private final Map<ClassLoader, Boolean> seesAgent = Collections.synchronizedMap(new WeakHashMap<>());

    LoadTransformer(AgentSettings settings, boolean hooksFrameworks) {
        this.settings = settings;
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
        try {
            return loader == null || name == null ? null : transform(loader, name, redefined != null, original);
        } catch (RuntimeException e) {
            // The JVM would load the class as it is without a word.
            System.err.println("Barbell cannot follow " + name + ": " + e);
            return null;
        }
    }

    private byte @Nullable [] transform(ClassLoader loader, String name, boolean redefined, byte[] original) {
        if (JacocoOutput.isWriter(name)) {
            return JacocoOutput.silenced(original);
        }
        List<ProjectClass> versions = settings.classes.get(name);
        List<Hook> hooks = hooksFrameworks ? Hook.in(name) : Collections.emptyList();
        if ((versions == null && hooks.isEmpty()) || !seesAgent(loader)) {
            return null;
        }
        byte[] probed = versions == null ? original : withProbes(versions, original, redefined);
        return hooks.isEmpty() ? probed : HookWriter.add(probed, hooks, loader);
    }

    /** A probed copy stands in only for the very bytes that it was made for. */
    private static byte[] withProbes(List<ProjectClass> versions, byte[] original, boolean redefined) {
        CRC32 checksum = new CRC32();
        checksum.update(original);
        for (ProjectClass version : versions) {
            if (!redefined && version.checksum == checksum.getValue() && !version.probedFile.isEmpty()) {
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
        return ClassProbes.add(original, versions.get(0).number);
    }

    /** An OSGi framework's loaders, for one, hide the boot class path. */
    private boolean seesAgent(ClassLoader loader) {
        Boolean known = seesAgent.get(loader);
        if (known == null) {
            try {
                known = Class.forName(ClassProbes.class.getName(), false, loader) == ClassProbes.class;
            } catch (ClassNotFoundException | LinkageError hidden) {
                known = false;
            }
            seesAgent.put(loader, known);
        }
        return known;
    }
}
