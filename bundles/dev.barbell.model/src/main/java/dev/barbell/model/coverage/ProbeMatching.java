package dev.barbell.model.coverage;

import dev.barbell.model.program.SourceFile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Pairs the statements and branches of a file with those of a later version. A test that no edit affects runs the same
 * ones in both.
 */
final class ProbeMatching {
    /** Of a probe that the later version lacks. */
    static final int NONE = -1;

    private record OnLine(String method, int line, LineProbe.Kind kind) {}

    /** What a probe is within its method, wherever that stands and however it is laid out. */
    private record Shape(int counter, LineProbe.Kind kind) {}

    private final List<LineProbe> before;
    private final List<LineProbe> after;
    private final int[] later;

    private ProbeMatching(List<LineProbe> before, List<LineProbe> after) {
        this.before = before;
        this.after = after;
        later = new int[before.size()];
        Arrays.fill(later, NONE);
    }

    /**
     * For each of the old file's {@linkplain LineProbe#allIn probes}, its index among the new file's.
     *
     * @param lines from an old line to the new one that has the same code
     */
    static int[] between(SourceFile old, SourceFile now, Supplier<IntFunction<OptionalInt>> lines) {
        ProbeMatching matching = new ProbeMatching(LineProbe.allIn(old), LineProbe.allIn(now));
        matching.matchLines(old.digest().equals(now.digest()) ? OptionalInt::of : lines.get(), old, now);
        matching.matchMethods(old, now);
        return matching.later;
    }

    /** For the methods that have moved or are laid out anew, which no line may contradict. */
    private void matchMethods(SourceFile old, SourceFile now) {
        Map<String, List<Integer>> byKey = indexes(after, probe -> keyIn(now, probe));
        indexes(before, probe -> keyIn(old, probe)).forEach((key, own) -> {
            List<Integer> other = byKey.getOrDefault(key, List.of());
            if (shapes(before, own).equals(shapes(after, other))
                    && IntStream.range(0, own.size())
                            .allMatch(i -> later[own.get(i)] == other.get(i) || later[own.get(i)] == NONE)) {
                pair(own, other);
            }
        });
    }

    private static String keyIn(SourceFile file, LineProbe probe) {
        return file.methods().get(probe.method()).key();
    }

    private static List<Shape> shapes(List<LineProbe> all, List<Integer> ofMethod) {
        int first = ofMethod.stream()
                .mapToInt(index -> all.get(index).counter())
                .min()
                .orElse(0);
        return ofMethod.stream()
                .map(all::get)
                .map(probe -> new Shape(probe.counter() - first, probe.kind()))
                .toList();
    }

    /** A line that has turned up in another method only looks alike, or its tests are affected. */
    private void matchLines(IntFunction<OptionalInt> lines, SourceFile old, SourceFile now) {
        Map<OnLine, List<Integer>> byLine =
                indexes(after, probe -> new OnLine(keyIn(now, probe), probe.line(), probe.kind()));
        indexes(
                        before,
                        probe -> new OnLine(
                                keyIn(old, probe), lines.apply(probe.line()).orElse(0), probe.kind()))
                .forEach((line, own) -> {
                    List<Integer> other = byLine.getOrDefault(line, List.of());
                    if (own.size() == other.size()) {
                        pair(own, other);
                    }
                });
    }

    private void pair(List<Integer> own, List<Integer> other) {
        for (int i = 0; i < own.size(); i++) {
            later[own.get(i)] = other.get(i);
        }
    }

    private static <K> Map<K, List<Integer>> indexes(List<LineProbe> probes, Function<LineProbe, K> key) {
        return IntStream.range(0, probes.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> key.apply(probes.get(index))));
    }
}
