package dev.barbell.source.copy;

import dev.barbell.model.program.Method;
import dev.barbell.source.compiler.CompileError;
import dev.barbell.source.compiler.CopyCompiler;
import dev.barbell.source.compiler.SourceSet;
import dev.barbell.source.parse.ParsedFile;
import dev.barbell.source.parse.ProbeExclusion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Compiles a module's copies. Where the compiler objects, the method goes without probes. If that does not help, or the
 * build's classes are not what the source compiles to, those get {@link EntryProbes}.
 */
public record CopyCompilation(SourceSet set, Path probes, Path scratch) {
    private static final int LONGEST_MESSAGE = 200;

    private static final String REWRITTEN = "the build has woven or enhanced the classes, or not compiled them again";

    public void compile(List<InstrumentedCopy> copies, Path classes) throws IOException, InterruptedException {
        compileSources(copies, classes);
        for (InstrumentedCopy copy : copies) {
            if (!copy.file().hasProbes() && !copy.file().exclusions().isEmpty()) {
                for (Map.Entry<String, Path> type : copy.builtClasses().entrySet()) {
                    ClassFiles.write(
                            classes,
                            type.getKey(),
                            EntryProbes.add(
                                    Files.readAllBytes(type.getValue()),
                                    signature -> slotsOf(copy, type.getKey(), signature)));
                }
            }
        }
    }

    /** A compiler gives the constructors of inner classes one further parameter in front, and those of enums two. */
    private static Optional<ParsedFile.Slots> slotsOf(InstrumentedCopy copy, String className, String signature) {
        return Stream.iterate(signature, longer -> longer.replaceFirst("^<init>\\([^,)]*,?", "<init>("))
                .limit(3)
                .flatMap(each -> copy.file().slotsOf(className + "#" + each, copy.firstSlot()).stream())
                .findFirst();
    }

    private static boolean mayStandIn(Map<String, Path> copies, Map<String, Path> built) throws IOException {
        for (Map.Entry<String, Path> copy : copies.entrySet()) {
            Path original = built.get(copy.getKey());
            if (original == null
                    || !ClassFacts.differOnlyInProbes(
                            Files.readAllBytes(original), Files.readAllBytes(copy.getValue()))) {
                return false;
            }
        }
        return true;
    }

    private void compileSources(List<InstrumentedCopy> copies, Path classes) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(scratch.resolve("src")).toRealPath();
        while (true) {
            Map<Path, InstrumentedCopy> written = write(copies, folder);
            if (written.isEmpty()) {
                return;
            }
            Path output = Files.createTempDirectory(scratch, "classes");
            List<CompileError> errors = set.compiler()
                    .compile(new CopyCompiler.Job(
                            folder, List.copyOf(written.keySet()), set.ownClassPath(), probes, output, scratch));
            if (errors.isEmpty()) {
                ClassFiles compiled = ClassFiles.in(List.of(output));
                for (InstrumentedCopy copy : written.values()) {
                    keep(copy, compiled, classes);
                }
                return;
            }
            giveWay(errors, written);
        }
    }

    private static Map<Path, InstrumentedCopy> write(List<InstrumentedCopy> copies, Path folder) throws IOException {
        Map<Path, InstrumentedCopy> written = new LinkedHashMap<>();
        for (InstrumentedCopy copy : copies) {
            Path file = folder.resolve(copy.file().pathInFolder());
            Files.deleteIfExists(file);
            if (copy.file().hasProbes()) {
                Files.createDirectories(file.getParent());
                Files.writeString(file, copy.file().render(copy.firstSlot()));
                written.put(file, copy);
            }
        }
        return written;
    }

    /** Always takes some probes away, so that the attempts come to an end. */
    private void giveWay(List<CompileError> errors, Map<Path, InstrumentedCopy> written) {
        List<Runnable> steps = new ArrayList<>();
        for (CompileError error : errors) {
            InstrumentedCopy copy = written.get(Path.of(error.file()));
            if (copy != null) {
                ParsedFile file = copy.file();
                List<ProbeExclusion> methods = file.exclusionsAt(error.line(), reason(error));
                List<ProbeExclusion> exclusions =
                        methods.isEmpty() ? List.of(ProbeExclusion.ofFile(reason(error))) : methods;
                steps.add(() -> exclusions.forEach(file::exclude));
            }
        }
        // Excluding comes after all look-ups, or a second error in one method would cost the whole file.
        steps.forEach(Runnable::run);
        if (steps.isEmpty()) {
            written.values().forEach(copy -> copy.file().exclude(ProbeExclusion.ofFile(reason(errors.get(0)))));
        }
    }

    private String reason(CompileError error) {
        if (error.isCodeTooLarge()) {
            return "its probes would take it past the JVM's limit of 64 KB for a method";
        }
        String message = error.message();
        return "its copy did not compile: " + message.substring(0, Math.min(message.length(), LONGEST_MESSAGE));
    }

    /** Leaves behind what annotation processors made: the build's own output has it, and whole. */
    private static void keep(InstrumentedCopy copy, ClassFiles compiled, Path classes) throws IOException {
        Map<String, Path> files = compiled.of(copy.file().topLevelTypes());
        if (!mayStandIn(files, copy.builtClasses())) {
            copy.file().exclude(ProbeExclusion.ofFile(REWRITTEN));
            return;
        }
        for (Map.Entry<String, Path> file : files.entrySet()) {
            byte[] original = Files.readAllBytes(file.getValue());
            byte[] bytes = copy.file()
                    .slotsOf(file.getKey() + "#" + Method.STATIC_INITIALIZER, copy.firstSlot())
                    .map(slots -> InitializerBrackets.add(original, slots))
                    .orElse(original);
            ClassFiles.write(classes, file.getKey(), bytes);
        }
        copy.compiledTo(List.copyOf(files.keySet()));
    }
}
