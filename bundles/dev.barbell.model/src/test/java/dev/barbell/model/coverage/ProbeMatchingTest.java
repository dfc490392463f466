package dev.barbell.model.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ProbeMatchingTest {
    /** Methods are lists of statements, each of which has a name of its own and a line to itself. */
    private static SourceFile fileOf(Map<String, List<Integer>> methods) {
        List<Method> described = new ArrayList<>();
        int line = 1;
        for (Map.Entry<String, List<Integer>> method : methods.entrySet()) {
            int first = line;
            List<Body.Statement> statements = IntStream.range(
                            0, method.getValue().size())
                    .mapToObj(i -> new Body.Statement(first + i, i))
                    .toList();
            Body body = new Body(
                    "A#" + method.getKey(),
                    first,
                    0,
                    false,
                    statements.size(),
                    List.of(),
                    statements,
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of(),
                    List.of());
            described.add(new Method(
                    "A", method.getKey(), statements.size(), 1, List.of(), List.of(), List.of(body), List.of(), null));
            line += statements.size();
        }
        return new SourceFile("m", "A.java", methods.toString(), List.of(), described, null);
    }

    @Property(seed = "1", tries = 300)
    void eachStatementThatStaysIsFoundWhereverItsMethodMoves(@ForAll long seed) {
        Random random = new Random(seed);
        AtomicInteger names = new AtomicInteger();
        Map<String, List<Integer>> before = new LinkedHashMap<>();
        IntStream.range(0, 1 + random.nextInt(5))
                .forEach(i -> before.put(
                        "m" + i + "()",
                        Stream.generate(names::incrementAndGet)
                                .limit(2 + random.nextInt(5))
                                .toList()));
        List<String> order = new ArrayList<>(before.keySet());
        Collections.shuffle(order, random);
        Map<String, List<Integer>> after = new LinkedHashMap<>();
        for (String method : order) {
            List<Integer> statements = new ArrayList<>(before.get(method));
            if (random.nextBoolean()) {
                statements.remove(random.nextInt(statements.size()));
            }
            if (random.nextBoolean()) {
                statements.add(random.nextInt(statements.size() + 1), names.incrementAndGet());
            }
            after.put(method, statements);
        }
        List<Integer> old = before.values().stream().flatMap(List::stream).toList();
        List<Integer> now = after.values().stream().flatMap(List::stream).toList();

        int[] later = ProbeMatching.between(
                fileOf(before),
                fileOf(after),
                new KeptLines(line -> now.contains(old.get(line - 1)), line -> old.contains(now.get(line - 1))));

        assertThat(later).containsExactly(old.stream().mapToInt(now::indexOf).toArray());
    }
}
