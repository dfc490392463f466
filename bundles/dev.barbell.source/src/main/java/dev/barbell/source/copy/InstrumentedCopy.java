package dev.barbell.source.copy;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.barbell.source.compiler.SourceSet;
import dev.barbell.source.parse.ParsedFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The instrumented copy of one file, and the run of slots in the test JVM's array that it counts in. */
public final class InstrumentedCopy {
    private final ParsedFile file;
    private final String module;
    private final String key;
    private final String inputs;
    private final ClassFiles built;
    private int firstSlot;
    private List<String> classes = List.of();

    public InstrumentedCopy(ParsedFile file, SourceSet set, ClassFiles built, String inputs) throws IOException {
        this.inputs = inputs;
        this.built = built;
        this.file = file;
        module = set.module();
        // The build's own classes change with whatever else bears on this file: constants, overloads, options.
        Hasher hasher = Hashing.sha256().newHasher().putString(file.render(0), StandardCharsets.UTF_8);
        for (Path original : built.of(file.topLevelTypes()).values()) {
            hasher.putBytes(Files.readAllBytes(original));
        }
        key = hasher.hash().toString();
    }

    public ParsedFile file() {
        return file;
    }

    /** Its classes as the build has compiled them, by name. */
    Map<String, Path> builtClasses() {
        return built.of(file.topLevelTypes());
    }

    public String module() {
        return module;
    }

    public String name() {
        return CopyCache.nameOf(module, file.path());
    }

    /** Equal keys mean that the compiled copy would be the same. */
    public String key() {
        return key;
    }

    String inputs() {
        return inputs;
    }

    public CopyCache.Part toPart() {
        return new CopyCache.Part(key, firstSlot, file.toModel());
    }

    public int firstSlot() {
        return firstSlot;
    }

    public int endSlot() {
        return firstSlot + file.counters();
    }

    void placeAt(int slot) {
        firstSlot = slot;
    }

    List<String> classes() {
        return classes;
    }

    void compiledTo(List<String> classNames) {
        classes = classNames;
    }
}
