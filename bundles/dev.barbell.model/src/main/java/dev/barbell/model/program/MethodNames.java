package dev.barbell.model.program;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Names the methods of a program for people, so that no two of a class have one name. */
public final class MethodNames {
    private final Program program;
    private final Set<String> overloaded = new HashSet<>();

    public MethodNames(Program program) {
        this.program = program;
        Map<String, String> firstKeys = new HashMap<>();
        program.places().stream()
                .map(Program.Place::body)
                .flatMap(body -> Stream.concat(
                        Stream.of(body.key()), body.calls().stream().map(CallSite::target)))
                .filter(key -> key.endsWith(")"))
                .forEach(key -> {
                    if (!firstKeys
                            .computeIfAbsent(withoutParameters(key), name -> key)
                            .equals(key)) {
                        overloaded.add(withoutParameters(key));
                    }
                });
    }

    private static String withoutParameters(String key) {
        return key.substring(0, (key + "(").indexOf('('));
    }

    private static String nameIn(String key) {
        String qualified = withoutParameters(key);
        return qualified.substring(qualified.indexOf('#') + 1);
    }

    /** As in {@code Lexer.read(int)}, with the parameters only if it is overloaded. */
    public String ofMethod(String key) {
        String rest = key.substring(withoutParameters(key).length());
        String parameters = rest.substring(0, rest.indexOf(')') + 1);
        return ShortNames.ofMethod(key).replaceAll("\\$(?=\\p{Lu})", ".")
                + (overloaded.contains(withoutParameters(key)) ? ShortNames.withoutPackages(parameters) : "");
    }

    /** A lambda, or a method of an anonymous or local class, goes by the method that it is in and by its line. */
    public String of(Program.Place place) {
        Body body = place.body();
        Method method = program.methods().get(place.method());
        if (body.key().equals(method.key())) {
            return ofMethod(body.key());
        }
        String name = nameIn(body.key());
        String inner = name.startsWith("<") ? "set-up of a class" : name + " of a class";
        return ofMethod(method.key()) + " (" + (body.isLambda() ? "lambda" : inner) + " on line " + body.line() + ")";
    }

    /** Without its class, as in {@code read(int)} or {@code new Lexer}. */
    public String withoutClass(String key) {
        String name = nameIn(key);
        String full = ofMethod(key);
        return name.startsWith("<")
                ? full
                : full.substring(Math.max(
                        0, full.lastIndexOf(name, withoutParameters(full).length())));
    }

    /** With its class, unless that is the caller's own. */
    public String ofCall(String key, Body caller) {
        return key.startsWith(caller.key().substring(0, caller.key().indexOf('#') + 1))
                ? withoutClass(key)
                : ofMethod(key);
    }
}
