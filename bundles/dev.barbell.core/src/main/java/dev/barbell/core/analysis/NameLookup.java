package dev.barbell.core.analysis;

import dev.barbell.core.change.RecordedSources;
import dev.barbell.core.host.InputException;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program.Place;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.CoveringTests;
import dev.barbell.model.recording.RecordedTest;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestIds;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what a user has named. The start of a name may be left out, as long as the rest names one thing. */
public record NameLookup(Recording recording) {
    private static final int CHOICES_SHOWN = 5;

    /** Takes {@code run}, {@code Steps.run} or {@code paths.Steps#run(int)}. Overloads are all returned. */
    public List<Place> overloads(String name) {
        return overloads(name, "method");
    }

    /** {@code kind} is what the user may have meant, for the message if there is none. */
    public List<Place> overloads(String name, String kind) {
        String wanted = name.replace(" ", "").replace('#', '.').replace('$', '.');
        List<Place> found = recording.program().places().stream()
                .filter(place -> spellings(place.body().key()).anyMatch(spelling -> endsWith(spelling, wanted, ".")))
                .toList();
        only(
                found.stream()
                        .map(place -> place.body().key().replaceFirst("\\(.*", ""))
                        .distinct()
                        .toList(),
                kind,
                name,
                Function.identity());
        return found;
    }

    public Place method(String name) {
        return only(overloads(name), "method", name, place -> place.body().key());
    }

    private static Stream<String> spellings(String key) {
        int open = key.indexOf('(');
        String method = key.substring(0, open);
        String parameters = key.substring(open);
        // A lambda has a suffix after its method's parameters, and goes only by its whole name.
        return Stream.of(key, method + ShortNames.withoutPackages(parameters), key.endsWith(")") ? method : key)
                .flatMap(spelling -> Stream.of(spelling, spelling.replace(Method.CONSTRUCTOR, "new")))
                .map(spelling -> spelling.replace('#', '.').replace('$', '.'));
    }

    public RecordedTest test(String id) {
        TestIds ids = recording.ids();
        List<RecordedTest> exact = recording.tests().stream()
                .filter(test -> ids.of(test.test()).equals(id))
                .toList();
        List<RecordedTest> found = recording.tests().stream()
                .filter(test -> endsWith(test.test().key().toString().replace('#', '.'), id.replace('#', '.'), ".:$"))
                .toList();
        return only(exact.isEmpty() ? found : exact, "test", id, test -> ids.of(test.test()));
    }

    /** Takes {@code Steps.java:14}, with as much of the path as is needed. */
    public CoveringTests.Spot line(String place, RecordedSources sources) throws IOException {
        Matcher parts = Pattern.compile("(.+):(\\d{1,9})").matcher(place);
        if (!parts.matches()) {
            throw new InputException("'" + place + "' names no line. Write it as in Steps.java:14.");
        }
        return line(file(parts.group(1)), Integer.parseInt(parts.group(2)), sources);
    }

    public SourceFile file(String name) {
        String path = name.replace('\\', '/').replaceFirst("^\\./", "");
        List<SourceFile> files = recording.program().files().stream()
                .filter(file -> endsWith(file.path(), path, "/") || endsWith(path, file.path(), "/"))
                .toList();
        List<SourceFile> exact =
                files.stream().filter(file -> file.path().equals(path)).toList();
        return only(exact.isEmpty() ? files : exact, "main source file", path, SourceFile::path);
    }

    /** The line is one of today's file. */
    public CoveringTests.Spot line(SourceFile file, int line, RecordedSources sources) throws IOException {
        return new CoveringTests(recording)
                .spotAt(file, sources.recordedLine(file.path(), line))
                .orElseThrow(() -> new InputException("Line " + line + " of " + file.path()
                        + " is in no method. Choose a line with code that runs."));
    }

    /** Refuses code of which the recording knows nothing, where an answer of "none" would mislead. */
    public Place probed(Place place) {
        if (!recording.program().isProbed(place)) {
            throw new InputException(ShortNames.ofBody(place.body())
                    + " ran without full probes, so Barbell knows too little of its runs. Recording lists the cause.");
        }
        return place;
    }

    /** Whether {@code end} is all of the name, or comes after one of the separators. */
    public static boolean endsWith(String whole, String end, String separators) {
        int before = whole.length() - end.length() - 1;
        return whole.endsWith(end) && (before < 0 || separators.indexOf(whole.charAt(before)) >= 0);
    }

    /** Refuses a name that fits nothing, or several things. */
    public static <T> T only(List<T> found, String kind, String given, Function<T, String> name) {
        if (found.isEmpty()) {
            throw new InputException(
                    "The recording has no " + kind + " '" + given + "'. Check the name, or record again if it is new.");
        } else if (found.size() > 1) {
            String some = found.stream().limit(CHOICES_SHOWN).map(name).collect(Collectors.joining(", "));
            throw new InputException("'" + given + "' could be " + some
                    + (found.size() > CHOICES_SHOWN ? " or " + (found.size() - CHOICES_SHOWN) + " more" : "")
                    + ". Name one of them.");
        }
        return found.get(0);
    }
}
