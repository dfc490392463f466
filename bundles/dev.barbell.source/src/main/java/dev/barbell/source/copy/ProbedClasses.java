package dev.barbell.source.copy;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Reads the classes that a {@link CopyCache} holds of one version of the program. It takes no lock. */
public final class ProbedClasses {
    private static final int LARGEST_CLASS = 16 << 20;

    private final Path cache;
    private final long stamp;
    private final Map<String, CopyIndex.Entry> entries = new HashMap<>();
    private final ListMultimap<String, String> modulesByClass = ArrayListMultimap.create();

    public ProbedClasses(Path cache, Program program) {
        this.cache = cache;
        stamp = currentStamp();
        CopyIndex index = CopyIndex.read(cache);
        for (SourceFile file : program.files()) {
            CopyIndex.Entry entry = index.copies().get(nameOf(file));
            if (entry != null && entry.versions().contains(program.version())) {
                entries.put(nameOf(file), entry);
                // Any other name could lead out of the folder.
                entry.classes().stream()
                        .filter(SourceVersion::isName)
                        .forEach(name -> modulesByClass.put(name, file.module()));
            }
        }
    }

    private static String nameOf(SourceFile file) {
        return CopyCache.nameOf(file.module(), file.path());
    }

    private long currentStamp() {
        return CopyIndex.fileIn(cache).toFile().lastModified();
    }

    /** Whether a run has touched the cache since, so that what was read may be of other code. */
    public boolean hasChanged() {
        return currentStamp() != stamp;
    }

    /** Nothing if the cache does not have this version of the file. */
    public OptionalInt firstSlotOf(SourceFile file) {
        return Stream.ofNullable(entries.get(nameOf(file)))
                .mapToInt(CopyIndex.Entry::firstSlot)
                .findFirst();
    }

    public List<String> namesIn(SourceFile file) {
        return Optional.ofNullable(entries.get(nameOf(file)))
                .map(CopyIndex.Entry::classes)
                .orElse(List.of());
    }

    /** Nothing unless exactly one module has the class. */
    public Optional<byte[]> read(String className) {
        List<String> modules = modulesByClass.get(className);
        try {
            if (modules.size() != 1) {
                return Optional.empty();
            }
            Path file = ClassFiles.pathOf(CopyIndex.classesIn(cache, modules.get(0)), className);
            return file.toRealPath().startsWith(cache.toRealPath()) && Files.size(file) <= LARGEST_CLASS
                    ? Optional.of(Files.readAllBytes(file))
                    : Optional.empty();
        } catch (IOException gone) {
            return Optional.empty();
        }
    }
}
