package dev.barbell.core.diagnosis;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import dev.barbell.core.analysis.FailureClues.SuspectEdit;
import dev.barbell.core.change.EditedFile;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.project.ProjectModule;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.project.TestJvm;
import dev.barbell.source.compare.TextDiff;
import dev.barbell.source.compiler.CopyCompiler;
import dev.barbell.source.compiler.SourceSet;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Compiles a copy of edited files with some edits undone, into a scratch folder. The user's files are only read. */
record UndoneCopy(RunContext context) {
    /** The JVM with those classes ahead of the project's. Nothing if the copy does not compile. */
    Optional<TestJvm> without(List<SuspectEdit> edits, TestJvm jvm) throws IOException, InterruptedException {
        Map<EditedFile, List<TextDiff.Hunk>> byFile = edits.stream()
                .collect(Collectors.groupingBy(
                        SuspectEdit::file, Collectors.mapping(SuspectEdit::hunk, Collectors.toList())));
        Map<Path, String> texts = new HashMap<>();
        byFile.forEach((file, hunks) ->
                texts.put(context.root().resolve(file.path()).normalize(), TextDiff.undo(file.text(), hunks)));
        // A constant is compiled into its users.
        Set<String> withConstants = edits.stream()
                .filter(edit -> edit.hunk() == null
                        || edit.hunk().member().method().isEmpty()
                        || !edit.hunk().fields().isEmpty())
                .map(edit -> FilenameUtils.getBaseName(edit.file().path()))
                .collect(Collectors.toSet());
        List<Path> outputs = new ArrayList<>();
        Map<String, List<Path>> patches = new HashMap<>(jvm.modules().patches());
        for (ProjectModule module : context.project().modules()) {
            Path sources = Files.createTempDirectory(context.scratch(), "undone");
            List<Path> files = copy(module, texts, withConstants, sources);
            if (files.isEmpty()) {
                continue;
            }
            Path output = Files.createTempDirectory(context.scratch(), "classes");
            List<Path> classPath = Stream.of(
                            outputs, module.main().ownClassPath(), module.testClasses(), module.testClassPath())
                    .flatMap(List::stream)
                    .distinct()
                    .toList();
            if (!module.main()
                    .compiler()
                    .compile(new CopyCompiler.Job(
                            sources, files, classPath, context.jars().probes(), output, context.scratch()))
                    .isEmpty()) {
                return Optional.empty();
            }
            outputs.add(output);
            if (module.javaModule() != null && !jvm.modules().path().isEmpty()) {
                patches.merge(
                        module.javaModule(),
                        List.of(output),
                        (own, undone) ->
                                Stream.concat(undone.stream(), own.stream()).toList());
            }
        }
        return Optional.of(jvm.on(
                Stream.concat(outputs.stream(), jvm.classPath().stream()).toList(),
                new TestJvm.Modules(jvm.modules().path(), patches, jvm.modules().arguments())));
    }

    private static List<Path> copy(ProjectModule module, Map<Path, String> texts, Set<String> withConstants, Path into)
            throws IOException {
        Charset charset = module.main().files().stream()
                .findFirst()
                .map(SourceSet.Input::charset)
                .orElse(StandardCharsets.UTF_8);
        List<Path> copies = new ArrayList<>();
        for (Path folder : Iterables.concat(module.mainFolders(), module.testFolders())) {
            Map<Path, String> own = new HashMap<>(Maps.filterKeys(texts, file -> file.startsWith(folder)));
            for (Path file : withConstants.isEmpty() ? List.<Path>of() : SourceFiles.in(List.of(folder))) {
                String text = new String(Files.readAllBytes(file), charset);
                if (!file.endsWith("module-info.java") && withConstants.stream().anyMatch(text::contains)) {
                    own.putIfAbsent(file, text);
                }
            }
            for (Map.Entry<Path, String> file : own.entrySet()) {
                Path copy = into.resolve(folder.relativize(file.getKey()));
                MoreFiles.createParentDirectories(copy);
                copies.add(Files.writeString(copy, file.getValue()));
            }
        }
        return copies;
    }
}
