package targets;

import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.*;
import java.util.stream.*;

public class Lambdas {
    static String take(Runnable action) { action.run(); return "runnable"; }
    static String take(Callable<?> action) throws Exception { action.call(); return "callable"; }
    static String number(IntSupplier source) { return "int" + source.getAsInt(); }
    static String number(Supplier<Integer> source) { return "boxed" + source.get(); }
    static void nothing() {}
    static <T> T fail() { throw new IllegalStateException(); }

    static final Function<Integer, Function<Integer, Integer>> ADD = a -> b -> a + b; // runs 1 1

    public static Object run() throws Exception {
        List<String> list = new ArrayList<>();
        Consumer<String> dropsItsResult = text -> list.add(text); // runs 1 2
        dropsItsResult.accept("a");
        dropsItsResult.accept("bb");
        Runnable neverRun = () -> fail();               // runs 1 0
        Supplier<Long> widened = () -> list.isEmpty() ? 0 : 1L; // true 0, false 1
        String chosen = take(() -> nothing()) + take(() -> list.size()) + number(() -> 1)
                + number(() -> Integer.valueOf(2)) + take((Runnable & java.io.Serializable) () -> list.size());
        Map<Integer, List<String>> grouped = list.stream()
                .filter(text -> !text.isEmpty() && text.length() < 9) // true 2, false 0; true 2, false 0
                .sorted(Comparator.comparing((String text) -> text.length()).reversed())
                .collect(Collectors.groupingBy(text -> text.length(), TreeMap::new, Collectors.toList())); // runs 2
        class Local {
            int twice(int n) {
                return 2 * n;                           // runs 1
            }
        }
        return chosen + grouped + widened.get() + ADD.apply(1).apply(new Local().twice(2));
    }
}
