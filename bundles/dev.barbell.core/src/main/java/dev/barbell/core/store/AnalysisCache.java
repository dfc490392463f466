package dev.barbell.core.store;

import dev.barbell.core.io.AtomicFiles;
import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.AnalysisPackage;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.BinaryResourceImpl;

/** Keeps the last analysis, so that views reopen at once. It can be made again, so no trouble is an error. */
public final class AnalysisCache {
    /** Raise it when the same recording would give another analysis. */
    private static final String REVISION = "7:";

    private final Path file;

    public AnalysisCache(Store store) {
        file = store.cache().resolve("analysis.bin");
    }

    public Optional<Analysis> read(String recordingStamp) {
        return readLast().filter(analysis -> (REVISION + recordingStamp).equals(analysis.getRecordingStamp()));
    }

    /** Of whatever recording it was. */
    public Optional<Analysis> readLast() {
        if (!new CacheSignature(file).holds()) {
            return Optional.empty();
        }
        Resource resource = newResource();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            resource.load(in, Map.of());
            return Optional.of((Analysis) resource.getContents().get(0))
                    .filter(analysis -> analysis.getRecordingStamp().startsWith(REVISION));
        } catch (IOException | RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    public void write(Analysis analysis, String recordingStamp) {
        analysis.setRecordingStamp(REVISION + recordingStamp);
        Resource resource = newResource();
        resource.getContents().add(analysis);
        try {
            Files.createDirectories(file.getParent());
            AtomicFiles.replace(
                    file, file.resolveSibling(UUID.randomUUID() + ".new"), out -> resource.save(out, Map.of()));
            new CacheSignature(file).put();
        } catch (IOException e) {
            // A read-only checkout can still be ranked.
        }
    }

    public void clear() throws IOException {
        Files.deleteIfExists(file);
    }

    private static Resource newResource() {
        // Naming the package registers it, which reading needs.
        return new BinaryResourceImpl(URI.createURI(AnalysisPackage.eINSTANCE.getNsURI() + "/last"));
    }
}
