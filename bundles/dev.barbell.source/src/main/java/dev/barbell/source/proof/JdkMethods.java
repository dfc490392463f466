package dev.barbell.source.proof;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/** What is known of the JDK's methods. */
record JdkMethods(CompiledCode project, Terms.Site site, PathState state) {
    private enum Function {
        LENGTH,
        /** The same number for equal strings, and for nothing else that a string is compared with. */
        TEXT
    }

    /** A string that is written out. */
    record Literal(String text) {}

    private static final String STRING = "java/lang/String";
    private static final Pattern VALUE_CLASS = Pattern.compile(
            "java/lang/(String|Integer|Long|Short|Byte|Character|Boolean|Double|Float|Math|StrictMath)");
    private static final Pattern PLAIN_PARAMETERS = Pattern.compile("\\(([ZBCSIJFD]|Ljava/lang/String;)*\\).*");
    private static final Pattern CONTAINER = Pattern.compile(
            "java/(util/(Collection|List|Set|Map|ArrayList|HashSet|HashMap)|lang/(CharSequence|StringBuilder))");
    private static final Set<String> SIZES = Set.of("size()I", "length()I", "isEmpty()Z");

    /** Of a call that returns. One that may make an object has some other effect, as no two are the same. */
    static Accessors.Effect effectOf(MethodInsnNode call, CompiledCode project) {
        if (isOnValues(call)) {
            return Type.getReturnType(call.desc).getSort() < Type.ARRAY
                    ? Accessors.Effect.NONE
                    : Accessors.Effect.OTHER;
        }
        return SIZES.contains(call.name + call.desc)
                        && CONTAINER.matcher(call.owner).matches()
                        && !project.isOverridden(call.owner, call.name)
                ? Accessors.Effect.READS
                : Accessors.Effect.OTHER;
    }

    /** Whether it only computes with values that cannot change. The getters among these read system properties. */
    private static boolean isOnValues(MethodInsnNode call) {
        return call.owner.startsWith("java/lang/")
                && VALUE_CLASS.matcher(call.owner).matches()
                && !call.name.startsWith("get")
                && !call.name.equals("random")
                && !call.name.equals("<init>")
                && (call.name.equals("equals")
                        || PLAIN_PARAMETERS.matcher(call.desc).matches());
    }

    /** Nothing for a call that may do anything. The arguments begin with the receiver. */
    Optional<Term> resultOf(MethodInsnNode call, List<Term> arguments) {
        Terms terms = site.terms();
        Type type = Type.getReturnType(call.desc);
        Accessors.Effect effect = call.owner.startsWith("java/") ? effectOf(call, project) : Accessors.Effect.OTHER;
        if (call.owner.equals("java/util/Objects") && call.name.equals("requireNonNull")) {
            state.dereference(arguments.get(0), terms);
            return Optional.of(arguments.get(0));
        } else if (effect == Accessors.Effect.OTHER) {
            return isOnValues(call) ? Optional.of(site.object()) : Optional.empty();
        } else if (SIZES.contains(call.name + call.desc)) {
            Term length = terms.of(
                    Function.LENGTH,
                    ValueRange.NOT_NEGATIVE,
                    1,
                    effect == Accessors.Effect.NONE ? arguments : List.of(arguments.get(0), state.heap.asTerm(terms)));
            return Optional.of(
                    call.name.equals("isEmpty")
                            ? terms.of(Branches.Function.SAME, type, length, terms.constant(0))
                            : length);
        } else if (call.owner.equals(STRING) && call.name.equals("equals")) {
            return Optional.of(
                    terms.of(Branches.Function.SAME, type, textOf(arguments.get(0)), textOf(arguments.get(1))));
        }
        return Optional.of(terms.of(call.owner + call.name + call.desc, type, arguments.toArray(Term[]::new)));
    }

    private Term textOf(Term string) {
        Terms terms = site.terms();
        return string.function() instanceof Literal literal
                ? terms.constant(terms.identityOf(literal, 1))
                : terms.of(Function.TEXT, ValueRange.INT, string);
    }
}
