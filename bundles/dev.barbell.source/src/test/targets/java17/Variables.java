package targets;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** Reads whose type, order or constancy a careless wrapper would change. */
public class Variables {
    static final int CONSTANT = 3;
    static final String WORD = "wo" + "rd";
    private static int made;

    private final long fixed;
    private byte small = 127;
    private Integer boxed = 1000;
    private String text;

    Variables(long fixed) {
        this.fixed = fixed;
        made += this.fixed > 0 ? 1 : 0;
    }

    record Point(int x, int y) {
        Point {
            x = Math.abs(x) + y;
        }

        int sum() {
            return x + this.y;
        }
    }

    static Variables counted(Variables it) {
        made++;
        return it;
    }

    static String kind(int value) {
        return "int";
    }

    static String kind(Object value) {
        return "object";
    }

    static String kind(char[] value) {
        return "chars";
    }

    static int all(Object... values) {
        return values.length;
    }

    static <T extends Comparable<? super T>> T larger(T a, T b) {
        return a.compareTo(b) < 0 ? b : a;
    }

    public static Object run() throws Exception {
        List<Object> seen = new ArrayList<>(); // runs 1
        Variables it = new Variables(5);
        counted(it).small++;
        counted(it).small += 200;
        counted(it).text += 1;
        it.boxed++;
        seen.add(it.small + " " + made + " " + it.text + " " + it.boxed + kind(it.boxed) + kind(it.small));
        final int ten = 10;
        byte narrowed = ten;
        char letter = 'a';
        letter += CONSTANT;
        seen.add(letter + "" + narrowed + (made > 0 ? letter : 0) + (WORD == "word") + kind(new char[] {letter}));
        int i = 1;
        int[] cells = {0, 0, 0, 0};
        cells[i++] = i++ + ++i;
        cells[--i] += i;
        i += i++;
        seen.add(cells[1] + " " + cells[3] + " " + i);
        switch (i) {
            case ten, CONSTANT -> seen.add("constant");
            default -> seen.add("other");
        }
        int captured = i * 2;
        IntSupplier lambda = () -> captured + (int) it.fixed;
        Object inner = new Object() {
            @Override
            public String toString() {
                return "" + captured;
            }
        };
        seen.add(lambda.getAsInt() + inner.toString());
        Object[] many = {1, 2};
        Object one = many;
        List<? extends Number> numbers = List.of(1, 2.5);
        for (var number : numbers) {
            seen.add(number.intValue() + all(many) + all(one));
        }
        java.io.StringReader reader = new java.io.StringReader("r");
        try (reader) {
            seen.add(reader.read());
            throw new java.io.IOException("thrown");
        } catch (java.io.IOException | IllegalStateException e) {
            seen.add(e.getMessage());
        }
        if (one instanceof Object[] array && array.length > 1) {
            synchronized (array) {
                seen.add(larger("a", "" + array[1]) + new Point(-1, 2).sum());
            }
        }
        return seen;
    }
}
