package dev.barbell.source;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Writes a method of random control flow. Each call site has a method of its own, which logs its name, so a run's log
 * says which sites it passed without any help from Barbell.
 */
final class RandomMethod {
    private final Random random;
    private final Set<String> outsideLoops = new HashSet<>();
    private int sites;
    private int loops;
    private int labels;

    RandomMethod(long seed) {
        random = new Random(seed);
    }

    String body() {
        return block(3);
    }

    int sites() {
        return sites;
    }

    /** The sites that belong to the method's own region. */
    Set<String> outsideLoops() {
        return outsideLoops;
    }

    private String call(String arguments) {
        String name = "f" + sites++;
        if (loops == 0) {
            outsideLoops.add(name);
        }
        return name + "(" + arguments + ")";
    }

    private String condition(int depth) {
        return switch (depth <= 0 ? random.nextInt(2) : random.nextInt(7)) {
            case 0 -> "R.nextBoolean()";
            case 1 -> call("false");
            case 2 -> "(" + condition(depth - 1) + " && " + condition(depth - 1) + ")";
            case 3 -> "(" + condition(depth - 1) + " || " + condition(depth - 1) + ")";
            case 4 -> "!" + condition(depth - 1);
            case 5 -> "(" + condition(depth - 1) + " ? " + condition(depth - 1) + " : " + condition(depth - 1) + ")";
            default ->
                "(switch (R.nextInt(2)) { case 0 -> " + condition(depth - 1) + "; default -> { yield "
                        + condition(depth - 1) + "; } })";
        };
    }

    private String block(int depth) {
        return "{ " + statement(depth) + (random.nextBoolean() ? "\n" + statement(depth) : "") + " }";
    }

    private String statement(int depth) {
        int below = depth - 1;
        return switch (depth <= 0 ? random.nextInt(3) : random.nextInt(10)) {
            case 0, 1 -> call(loops == 0 ? "R.nextInt(5) == 0" : "false") + ";";
            case 2 -> "if (R.nextInt(3) == 0) " + jump();
            case 3 -> "if (" + condition(2) + ") " + block(below);
            case 4 -> "if (" + condition(1) + ") " + block(below) + " else " + block(below);
            case 5 ->
                "switch (R.nextInt(4)) { case 0: " + block(below) + " case 1: " + block(below) + " break; case 2: "
                        + block(below) + " }";
            case 6 -> "try " + block(below) + " catch (IllegalStateException e" + labels++ + ") " + block(below);
            case 7 -> "try " + block(below) + " finally " + block(below);
            case 8 -> {
                String label = "out" + labels++;
                yield label + ": { if (" + condition(1) + ") break " + label + "; " + block(below) + " }";
            }
            default -> loop(below);
        };
    }

    private String jump() {
        List<String> jumps = List.of("return;", "throw new IllegalStateException();", "break;", "continue;");
        return jumps.get(random.nextInt(loops == 0 ? 2 : 4));
    }

    private String loop(int depth) {
        loops++;
        String body = block(depth);
        loops--;
        return switch (random.nextInt(3)) {
            case 0 -> "while (" + condition(0) + ") " + body;
            case 1 -> "do " + body + " while (" + condition(0) + ");";
            default -> "for (; R.nextBoolean(); " + call("false") + ") " + body;
        };
    }
}
