package dev.barbell.core.analysis;

import dev.barbell.core.host.InputException;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.CodeScope.Level;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Recording;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a scope by the name that a user gave. The start of a name may be left out, as long as the rest names one. */
public record ScopeLookup(Recording recording, Diversity diversity, ZoomComments zoom) {
    private static final Pattern FILE = Pattern.compile("(.+\\.java)(?::(\\d{1,9})(?:-(\\d{1,9}))?)?");

    public CodeScope named(String name) {
        Matcher file = FILE.matcher(name);
        if (name.equalsIgnoreCase("zoom")
                && (!zoom.isEmpty() || ending(Level.PACKAGE, name).isEmpty())) {
            return zoomed();
        } else if (name.equalsIgnoreCase("project")
                && ending(Level.PACKAGE, name).isEmpty()) {
            return diversity.project();
        } else if (file.matches()) {
            return inFile(file);
        }
        List<CodeScope> found = Stream.of(Level.CLASS, Level.PACKAGE)
                .flatMap(level -> ending(level, name).stream())
                .toList();
        List<CodeScope> exact =
                found.stream().filter(scope -> scope.name().equals(name)).toList();
        if (!found.isEmpty()) {
            return NameLookup.only(exact.isEmpty() ? found : exact, "scope", name, CodeScope::name);
        }
        Set<String> keys = new NameLookup(recording)
                .overloads(name, "package, class or method").stream()
                        .map(place -> recording
                                .program()
                                .methods()
                                .get(place.method())
                                .key())
                        .collect(Collectors.toSet());
        List<CodeScope> methods = diversity
                .project()
                .on(Level.METHOD)
                .filter(method -> keys.contains(method.name()))
                .toList();
        return methods.size() == 1
                ? methods.get(0)
                : CodeScope.joining(Level.LINES, methods.get(0).title(), methods);
    }

    private CodeScope zoomed() {
        if (!zoom.problems().isEmpty()) {
            throw new InputException(zoom.problems().get(0));
        } else if (zoom.regions().isEmpty()) {
            throw new InputException(
                    "No main source file has zoom markers. Put // ZOOM_BEGIN and // ZOOM_END around the code.");
        }
        return zoom.scope();
    }

    private List<CodeScope> ending(Level level, String name) {
        return diversity
                .project()
                .on(level)
                .filter(scope -> NameLookup.endsWith(scope.name().replace('$', '.'), name.replace('$', '.'), "."))
                .toList();
    }

    private CodeScope inFile(Matcher name) {
        SourceFile source = new NameLookup(recording).file(name.group(1));
        CodeScope file = diversity
                .project()
                .on(Level.FILE)
                .filter(scope -> scope.name().equals(source.path()))
                .findFirst()
                .orElse(CodeScope.joining(Level.FILE, source.path(), List.of()));
        if (name.group(2) == null) {
            return file;
        }
        int first = Integer.parseInt(name.group(2));
        int last = name.group(3) == null ? first : Integer.parseInt(name.group(3));
        if (last < first) {
            throw new InputException("'" + name.group() + "' ends before it starts. Put the lower line first.");
        }
        return file.lines(
                source.name() + name.group().substring(name.end(1)),
                diversity.matrix().decisions(),
                line -> first <= line && line <= last);
    }
}
