package dev.barbell.source;

import java.util.Random;

/** Writes a method whose conditions depend on each other, through its parameters, its locals and some fields. */
final class RandomLogic {
    static final String PARAMETERS = "int a, int b, long l, boolean p, String s, Colour e, double d, Logic o, int[] r";

    /** What the methods use, in a class called {@code Logic}. */
    static final String MEMBERS = """
            enum Colour { RED, GREEN, BLUE }
            int field; boolean on; int fuel; final java.util.List<Integer> list = new java.util.ArrayList<>();
            final void f() {}
            void change() { field = ~field; on = !on; if (list.isEmpty()) list.add(1); else list.clear(); }
            void risky(int n) { change(); if (n > 0) throw new IllegalStateException(); }
            boolean more() { return fuel-- > 0; }
            private int get() { return field; }
            boolean isOn() { return on; }
            static boolean isSmall(int n) { return n == 0 || n == 1 || n == -1; }
            static void require(boolean ok) { if (!ok) throw new IllegalArgumentException(); }
            """;

    private final Random random;
    private int loops;
    private int names;

    RandomLogic(long seed) {
        random = new Random(seed);
    }

    String body() {
        return "{ int x = " + pick("a", "0", "b - 1") + ", y = 1; boolean flag = false;\n" + statement(2) + statement(2)
                + statement(2) + statement(1) + " }";
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String variable() {
        return pick("a", "a", "b", "x", "x", "y", "field", "o.field", "get()", "r[0]", "r[y & 1]", "list.size()");
    }

    private String constant() {
        return pick("0", "0", "1", "-1", "2", "127", "Integer.MAX_VALUE", "Integer.MIN_VALUE");
    }

    private String number() {
        return switch (random.nextInt(10)) {
            case 0, 1 -> "(" + variable() + pick(" + ", " - ") + constant() + ")";
            case 2 ->
                "(" + variable() + pick(" + ", " - ", " * ", " & ", " >>> ", " << ", " ^ ")
                        + pick(variable(), constant()) + ")";
            case 3 -> pick("(byte) ", "(char) ", "(short) ", "- ") + variable();
            case 4 -> pick("(int) l", "(a % 3)", "(x / 2)");
            default -> variable();
        };
    }

    private String comparison() {
        return pick(" < ", " <= ", " > ", " >= ", " == ", " != ");
    }

    private String condition(int depth) {
        return switch (random.nextInt(depth == 0 ? 11 : 13)) {
            case 0, 1, 2 -> number() + comparison() + constant();
            case 3, 4 -> number() + comparison() + number();
            case 5 ->
                pick("", "!") + pick("p", "flag", "on", "o.on", "isOn()", "list.isEmpty()", "isSmall(x)", "isSmall(a)");
            case 6 ->
                pick(
                        "s == null",
                        "s != null",
                        "s.isEmpty()",
                        "s.length() > 0",
                        "\"a\".equals(s)",
                        "\"b\".equals(s)",
                        "o == this",
                        "(Object) s instanceof String t" + names++);
            case 7 -> "e" + pick(" == ", " != ") + pick("null", "Colour.RED", "Colour.BLUE");
            case 8 -> pick("d", "-d", "(float) d") + comparison() + pick("0", "-0.0", "0.1", "1", "d");
            case 9, 10 ->
                pick("l", "(l + 1)", "(l - 1)", "((long) a + 1)")
                        + comparison()
                        + pick("l", "0", "a", "Long.MAX_VALUE", "Long.MIN_VALUE", "(1L << 40)");
            default -> "(" + condition(depth - 1) + pick(" && ", " || ", " & ") + condition(depth - 1) + ")";
        };
    }

    private String assignment() {
        return switch (random.nextInt(4)) {
            case 0 ->
                pick("x", "y", "a", "field", "o.field", "r[0]", "r[x & 1]") + pick(" = ", " += ")
                        + pick(number(), constant()) + ";";
            case 1 -> pick("flag", "on", "o.on") + " = " + pick("true", "false", condition(0)) + ";";
            case 2 ->
                pick(
                        "x++;",
                        "x--;",
                        "a++;",
                        "y++;",
                        "l++;",
                        "l = a;",
                        "d = -d;",
                        "s = null;",
                        "s = \"a\";",
                        "e = Colour.RED;",
                        "o = this;");
            default -> pick("change();", "o.change();", "risky(a);", "require(p);", "list.add(0);", "y = 1 / a;");
        };
    }

    private String block(int depth) {
        return "{ " + pick("f(); ", "f(); ", "") + statement(depth) + " }";
    }

    private String statement(int depth) {
        int below = depth - 1;
        return switch (random.nextInt(depth <= 0 ? 4 : 12)) {
                    case 0, 1 -> assignment();
                    case 2 -> "if (" + condition(1) + ") f();";
                    case 3 ->
                        "if (" + condition(0) + ") "
                                + (loops > 0
                                        ? pick("break;", "continue;", "return;")
                                        : pick("return;", "throw new IllegalStateException(s.trim());"));
                    case 4, 5 -> "if (" + condition(1) + ") " + block(below);
                    case 6 -> "if (" + condition(0) + ") " + block(below) + " else " + block(below);
                    case 7 ->
                        "switch (e) { case RED: " + block(below) + " case BLUE: " + block(below) + " break; "
                                + pick("", "case GREEN: break;") + " default: f(); }";
                    case 8 ->
                        "switch (" + variable() + ") { case 0: " + block(below) + " break; case 1: case 2: "
                                + block(below) + " }";
                    case 9 ->
                        "try { " + statement(below) + assignment() + " } "
                                + pick("finally ", "catch (RuntimeException c" + names++ + ") ") + block(below);
                    default -> loop(below);
                }
                + "\n";
    }

    private String loop(int depth) {
        loops++;
        String body = "{ " + block(depth) + assignment() + " }";
        loops--;
        String counter = "i" + names++;
        return pick(
                "while (" + condition(0) + " && more()) " + body,
                "do " + body + " while (more() && " + condition(0) + ");",
                "for (int " + counter + " = 0; " + counter + " < 3; " + counter + "++, x++) " + body);
    }
}
