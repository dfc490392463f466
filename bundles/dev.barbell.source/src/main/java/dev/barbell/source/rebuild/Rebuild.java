package dev.barbell.source.rebuild;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.barbell.source.compiler.CompileError;
import dev.barbell.source.compiler.Javac;
import dev.barbell.source.compiler.SourceSet;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/**
 * Brings a build's class folders up to date with edits, one after another in the build's order. Closing it puts them
 * back as the build left them.
 */
public final class Rebuild implements Closeable {
    /** A change to more classes than this is as quick through the build. */
    private static final int MOST_CHANGED = 100;

    private final Path scratch;
    private final IntConsumer compiling;
    private final ChangedApi changed = new ChangedApi();
    private final ClassOverlay overlay = new ClassOverlay();

    /** {@code compiling} hears the number of files each time that the compiler starts. */
    public Rebuild(Path scratch, IntConsumer compiling) {
        this.scratch = scratch;
        this.compiling = compiling;
    }

    @Override
    public void close() throws IOException {
        overlay.close();
    }

    /**
     * Returns false if the build has to do it: the code does not compile, or generated code may depend on the change.
     *
     * @param edited the changed, new and removed files, by their paths within their source folders
     * @param onlyBodies whether the build makes more of these classes than Barbell knows, so that only the code of
     *     their methods may change
     */
    public boolean update(SourceSet set, Set<String> edited, boolean onlyBodies)
            throws IOException, InterruptedException {
        if (edited.isEmpty() && changed.size() == 0) {
            return true;
        }
        Map<String, SourceSet.Input> files = new TreeMap<>();
        set.files().forEach(input -> files.put(input.pathInFolder(), input));
        List<CompiledClass> built = CompiledClass.allIn(set.classes().get(0));
        Set<String> withClasses = built.stream().map(CompiledClass::source).collect(Collectors.toSet());
        // The classes of a removed file must be found, or they would stay.
        if (!Sets.union(files.keySet(), withClasses).containsAll(edited) || (built.isEmpty() && !edited.isEmpty())) {
            return false;
        }
        // The build may copy sources to its output, as resources.
        if (edited.stream().map(set.classes().get(0)::resolve).anyMatch(Files::exists)) {
            return false;
        }
        Set<String> due = new HashSet<>(edited);
        int compiled = 0;
        while (true) {
            changed.addSubtypesAmong(built);
            if (changed.size() > (onlyBodies ? 0 : MOST_CHANGED) || changed.hasOtherSupertypes()) {
                return false;
            }
            due.addAll(changed.users(built, files));
            boolean generates =
                    changed.size() > 0 && !due.isEmpty() && javacOf(set).mayProcess(set.classPath());
            if (generates || !Sets.union(files.keySet(), edited).containsAll(due)) {
                return false;
            } else if (due.size() == compiled) {
                return true;
            }
            // The earlier files too, as they may have taken constants from the further ones.
            List<CompiledClass> outdated =
                    built.stream().filter(type -> due.contains(type.source())).toList();
            if (!compile(set, List.copyOf(Maps.filterKeys(files, due::contains).values()), outdated, onlyBodies)) {
                return false;
            }
            compiled = due.size();
        }
    }

    private static Javac javacOf(SourceSet set) {
        return (Javac) set.compiler();
    }

    private boolean compile(
            SourceSet set, List<SourceSet.Input> files, List<CompiledClass> outdated, boolean onlyBodies)
            throws IOException, InterruptedException {
        Path built = set.classes().get(0);
        for (CompiledClass type : outdated) {
            overlay.delete(type.fileIn(built));
        }
        Path output = Files.createTempDirectory(scratch, "edited");
        if (!files.isEmpty()) {
            compiling.accept(files.size());
            List<CompileError> errors = javacOf(set)
                    .run(
                            List.of(
                                    "-encoding",
                                    files.get(0).charset().name(),
                                    "-implicit:none",
                                    "-sourcepath",
                                    output.toString()),
                            set.ownClassPath(),
                            files.stream().map(SourceSet.Input::file).toList(),
                            output,
                            scratch);
            if (!errors.isEmpty()) {
                return false;
            }
        }
        // Only the classes, as an index that a processor wrote knows only these files.
        List<CompiledClass> fresh = CompiledClass.allIn(output);
        for (CompiledClass type : fresh) {
            overlay.write(type.fileIn(built), Files.readAllBytes(type.fileIn(output)));
        }
        changed.compare(outdated, fresh);
        return !onlyBodies || ClassOutline.of(outdated).equals(ClassOutline.of(fresh));
    }
}
