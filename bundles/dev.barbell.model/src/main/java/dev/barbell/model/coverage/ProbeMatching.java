package dev.barbell.model.coverage;

import dev.barbell.model.program.SourceFile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Pairs the statements and branches of a file with those of a later version. A test that no edit affects runs the same
 * ones in both.
 */
final class ProbeMatching {
    /** Of a probe that the later version lacks. */
    static final int NONE = -1;

    private ProbeMatching() {}

    /** For each of the old file's {@linkplain LineProbe#allIn probes}, its index among the new file's. */
    static int[] between(SourceFile old, SourceFile now, KeptLines kept) {
        List<LineProbe> before = LineProbe.allIn(old);
        List<LineProbe> after = LineProbe.allIn(now);
        Map<String, List<Integer>> laterByMethod = byMethod(now, after, kept.after());
        int[] later = new int[before.size()];
        Arrays.fill(later, NONE);
        byMethod(old, before, kept.before()).forEach((method, own) -> {
            List<Integer> other = laterByMethod.getOrDefault(method, List.of());
            if (kindsOf(own, before).equals(kindsOf(other, after))) {
                IntStream.range(0, own.size()).forEach(i -> later[own.get(i)] = other.get(i));
            }
        });
        return later;
    }

    /** The indexes of the probes on the wanted lines, by their methods' keys. */
    private static Map<String, List<Integer>> byMethod(SourceFile file, List<LineProbe> probes, IntPredicate lines) {
        return IntStream.range(0, probes.size())
                .filter(index -> lines.test(probes.get(index).line()))
                .boxed()
                .collect(Collectors.groupingBy(
                        index -> file.methods().get(probes.get(index).method()).key()));
    }

    private static List<LineProbe.Kind> kindsOf(List<Integer> indexes, List<LineProbe> probes) {
        return indexes.stream().map(index -> probes.get(index).kind()).toList();
    }
}
