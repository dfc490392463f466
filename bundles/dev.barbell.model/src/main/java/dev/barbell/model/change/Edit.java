package dev.barbell.model.change;

import dev.barbell.model.program.Method;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One difference between two versions of a Java file. Lines are those of the older version.
 *
 * @param type the simple name of the class that it is in
 * @param member the name of the method or field, or empty for the class itself
 * @param size how many statements it removes and adds
 */
public record Edit(Kind kind, String type, String member, int firstLine, int lastLine, int size) {
    public enum Kind {
        /** The statements on these lines were changed or removed. */
        STATEMENTS,
        /** Statements were added, which run only if the one on this line does. */
        INSERTION,
        /** A method compiles to other code, though its text is the same. */
        COMPILED_METHOD,
        /** A method or a nested class was added or removed, or a method has other modifiers, types or annotations. */
        SIGNATURE,
        /** A private method without annotations was added or removed. */
        PRIVATE_METHOD,
        /** A field was added or removed whose value takes no code to compute. */
        FIELD,
        /** Anything else outside of methods: a field, a constant, an initializer, the head of a class. */
        DECLARATION
    }

    public static Edit of(Kind kind, String type, String member) {
        return new Edit(kind, type, member, 0, 0, 1);
    }

    public boolean hasLines() {
        return kind == Kind.STATEMENTS || kind == Kind.INSERTION;
    }

    /** Whether reflection may see it. */
    public boolean isOfDeclarations() {
        return !hasLines() && kind != Kind.COMPILED_METHOD;
    }

    /** Whether it changes only what a name means, and no value. */
    boolean isOfAName() {
        return kind == Kind.SIGNATURE || kind == Kind.PRIVATE_METHOD || kind == Kind.FIELD;
    }

    static Collection<List<Edit>> byMember(List<Edit> edits) {
        return edits.stream()
                .collect(Collectors.groupingBy(Edit::name, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** A larger edit is likelier to hold a fault, but not in proportion. */
    static double weightOf(List<Edit> edits) {
        return Math.sqrt(edits.stream().mapToInt(Edit::size).sum());
    }

    /** As in {@code Parser.next}. */
    public String name() {
        if (member.equals(Method.CONSTRUCTOR)) {
            return "new " + type;
        }
        return member.isEmpty() ? type : type + "." + member;
    }
}
