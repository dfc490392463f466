package dev.barbell.source.parse;

import dev.barbell.model.program.Method;
import dev.barbell.model.program.ProjectType;
import dev.barbell.model.program.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A file's description and the text to insert for its probes. It holds no syntax tree. Probes only ever add text, and
 * never a line break, so the copy keeps every line's number.
 */
public final class ParsedFile {
    /** A body's counters in the test JVM. */
    public record Slots(int first, int size) {}

    /** The text depends on the file's first slot, and on what the scan finds further on. */
    private record Insertion(int position, int method, IntFunction<String> text) {}

    private static final String IMPORT = "import dev.barbell.probes.BarbellProbes;";

    private final String module;
    private final String path;
    private final Path pathInFolder;
    private final String digest;
    private final SourceText source;
    private final List<String> topLevelTypes = new ArrayList<>();
    private final List<ProjectType> types = new ArrayList<>();
    private final List<ScannedMethod> methods = new ArrayList<>();
    private final List<Insertion> insertions = new ArrayList<>();
    private final Map<Integer, ProbeExclusion> exclusions = new TreeMap<>();
    private int counters;
    private long pathNanos;

    ParsedFile(String module, String path, Path pathInFolder, String digest, SourceText source) {
        this.module = module;
        this.path = path;
        this.pathInFolder = pathInFolder;
        this.digest = digest;
        this.source = source;
    }

    /** The same file with nothing known of it, after a scan that broke off. */
    ParsedFile unread(String reason) {
        ParsedFile blank = new ParsedFile(module, path, pathInFolder, digest, source);
        blank.exclude(ProbeExclusion.ofFile(reason));
        return blank;
    }

    SourceText source() {
        return source;
    }

    void addTopLevelType(String name) {
        topLevelTypes.add(name);
    }

    void addType(ProjectType type) {
        types.add(type);
    }

    ScannedMethod addMethod(String className, String signature) {
        ScannedMethod method = new ScannedMethod(this, methods.size(), className, signature);
        methods.add(method);
        return method;
    }

    /** Insertions at one position appear in the order in which they were made. */
    void insert(int position, int method, IntFunction<String> text) {
        insertions.add(new Insertion(position, method, text));
    }

    void finish(int importPosition) {
        insertions.add(0, new Insertion(importPosition, ProbeExclusion.WHOLE_FILE, slot -> IMPORT));
        insertions.sort(Comparator.comparingInt(Insertion::position));
        for (ScannedMethod method : methods) {
            for (ScannedBody body : method.bodies()) {
                counters = body.numberFrom(counters);
            }
        }
    }

    void addPathNanos(long nanos) {
        pathNanos += nanos;
    }

    /** The time that its flows and pieces took. */
    public long pathNanos() {
        return pathNanos;
    }

    public String path() {
        return path;
    }

    public Path pathInFolder() {
        return pathInFolder;
    }

    public List<String> topLevelTypes() {
        return topLevelTypes;
    }

    public int counters() {
        return counters;
    }

    public boolean hasProbes() {
        return !exclusions.containsKey(ProbeExclusion.WHOLE_FILE) && exclusions.size() < methods.size();
    }

    public void exclude(ProbeExclusion exclusion) {
        exclusions.putIfAbsent(exclusion.method(), exclusion);
    }

    public List<ProbeExclusion> exclusions() {
        return List.copyOf(exclusions.values());
    }

    /** What would take the probes out of the methods on a line that still have them. */
    public List<ProbeExclusion> exclusionsAt(int line, String reason) {
        return IntStream.range(0, methods.size())
                .filter(index ->
                        !exclusions.containsKey(index) && methods.get(index).spans(line))
                .mapToObj(index -> new ProbeExclusion(index, reason))
                .toList();
    }

    public String render(int firstSlot) {
        StringBuilder copy = new StringBuilder(source.text().length() * 3 / 2);
        int copied = 0;
        for (Insertion insertion : insertions) {
            String text = exclusions.containsKey(insertion.method())
                    ? ""
                    : insertion.text().apply(firstSlot);
            if (!text.isEmpty()) {
                source.copy(copied, insertion.position(), copy);
                copied = insertion.position();
                // The space keeps the text apart from a keyword before it.
                copy.append(' ').append(text);
            }
        }
        source.copy(copied, source.text().length(), copy);
        return copy.toString();
    }

    /** Those of the body with this key, unless its method is excluded. */
    public Optional<Slots> slotsOf(String key, int firstSlot) {
        return IntStream.range(0, methods.size())
                .filter(index -> !exclusions.containsKey(index))
                .mapToObj(methods::get)
                .flatMap(method -> method.bodies().stream())
                .filter(body -> body.key().equals(key))
                .findFirst()
                .map(body -> body.slots(firstSlot));
    }

    public SourceFile toModel() {
        ProbeExclusion whole = exclusions.get(ProbeExclusion.WHOLE_FILE);
        List<Method> described = IntStream.range(0, methods.size())
                .mapToObj(index -> {
                    ProbeExclusion exclusion = exclusions.get(index);
                    Method method = methods.get(index).toModel();
                    return exclusion == null || whole != null ? method : method.withoutProbes(exclusion.reason());
                })
                .toList();
        return new SourceFile(module, path, digest, types, described, whole == null ? null : whole.reason());
    }
}
