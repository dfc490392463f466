package dev.barbell.source.variables;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.barbell.source.compiler.CompileError;
import dev.barbell.source.compiler.CopyCompiler;
import dev.barbell.source.compiler.SourceSet;
import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A project's classes for a campaign, with all its sites in them.
 *
 * @param sites by their numbers
 * @param unassignable the local variables that must stay effectively final
 * @param classes for each module, a folder with all its main classes
 * @param refusals where sites had to be left out, in sentences
 */
public record FaultSites(List<Site> sites, Set<String> unassignable, Map<String, Path> classes, List<String> refusals) {
    /** A read of the variable with this id. */
    public record Site(String variable, String className, int line) {}

    /** {@code paths} are the files that read one of the variables. */
    public static FaultSites put(MainSources units, Set<String> variables, Set<String> paths, Path probes)
            throws IOException, InterruptedException {
        FaultSites all = new FaultSites(new ArrayList<>(), new HashSet<>(), new HashMap<>(), new ArrayList<>());
        ListMultimap<String, SiteCopy> copies = ArrayListMultimap.create();
        units.forEach(
                paths::contains,
                (set, built, unit) ->
                        copies.put(set.module(), new SiteCopy(unit, variables, all.sites, all.unassignable)));
        for (SourceSet set : units.sets()) {
            Path compiled = all.compile(set, copies.get(set.module()), units, probes);
            Path folder = units.newFolder();
            FlowProbes.addAll(
                    ClassFiles.in(Stream.concat(Stream.of(compiled), set.classes().stream())
                            .toList()),
                    folder);
            all.classes.put(set.module(), folder);
        }
        return all;
    }

    /** Each failed attempt takes some sites away, so the attempts come to an end. */
    private Path compile(SourceSet set, List<SiteCopy> copies, MainSources units, Path probes)
            throws IOException, InterruptedException {
        while (true) {
            Path folder = units.newFolder();
            Path output = units.newFolder();
            Map<Path, SiteCopy> written = new LinkedHashMap<>();
            for (SiteCopy copy : copies.stream().filter(SiteCopy::hasSites).toList()) {
                Path file = folder.resolve(copy.pathInFolder());
                Files.createDirectories(file.getParent());
                written.put(Files.writeString(file, copy.render()), copy);
            }
            List<CompileError> errors = written.isEmpty()
                    ? List.of()
                    : set.compiler()
                            .compile(new CopyCompiler.Job(
                                    folder,
                                    List.copyOf(written.keySet()),
                                    set.ownClassPath(),
                                    probes,
                                    output,
                                    units.newFolder()));
            if (errors.isEmpty()) {
                return output;
            }
            giveWay(errors, written);
        }
    }

    private void giveWay(List<CompileError> errors, Map<Path, SiteCopy> written) {
        ListMultimap<Path, CompileError> byFile = Multimaps.index(errors, error -> Path.of(error.file()));
        boolean blamesNone = Collections.disjoint(byFile.keySet(), written.keySet());
        written.forEach((file, copy) -> {
            List<CompileError> own =
                    blamesNone ? List.of(new CompileError("", 0, errors.get(0).message())) : byFile.get(file);
            if (!own.isEmpty()) {
                copy.giveWay(own.stream().map(CompileError::line).collect(Collectors.toSet()));
                refusals.add((copy.hasSites() ? "Line " + own.get(0).line() + " of " : "") + file.getFileName()
                        + " gets no faults, as its copy did not compile: "
                        + own.get(0).message() + ".");
            }
        });
    }
}
