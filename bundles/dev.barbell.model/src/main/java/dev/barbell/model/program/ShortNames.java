package dev.barbell.model.program;

import java.util.regex.Pattern;

/** Shortens the names of classes, methods and tests for people to read. */
public final class ShortNames {
    private static final Pattern QUALIFIER = Pattern.compile("[^.,(#]+\\.");

    /** Starts the name that a user gave to a run of a program. */
    private static final String OWN_NAME = "#main[";

    private ShortNames() {}

    /** From {@code a.b.Outer$Inner#add(java.util.List)} makes {@code Outer$Inner#add(List)}. A module's name stays. */
    public static String withoutPackages(String name) {
        int end = name.contains(OWN_NAME) ? name.indexOf(OWN_NAME) : name.length();
        int start = name.lastIndexOf(':', end) + 1;
        return name.substring(0, start)
                + QUALIFIER.matcher(name.substring(start, end)).replaceAll("")
                + name.substring(end);
    }

    /** The same for a body, which may be a lambda. */
    public static String ofBody(Body body) {
        return ofMethod(body.key()) + (body.isLambda() ? " (lambda on line " + body.line() + ")" : "");
    }

    /** From a method's key makes {@code Class.method}, or words for a constructor or an initializer. */
    public static String ofMethod(String key) {
        String name = withoutPackages(key);
        if (name.indexOf('#') < 0 || name.indexOf('(', name.indexOf('#')) < 0) {
            return name;
        }
        String type = name.substring(0, name.indexOf('#'));
        String signature = name.substring(type.length() + 1);
        if (signature.startsWith(Method.CONSTRUCTOR)) {
            return "new " + type;
        }
        return switch (signature.substring(0, signature.indexOf(')') + 1)) {
            case Method.STATIC_INITIALIZER -> type + " (static initializer)";
            case Method.INSTANCE_INITIALIZER -> type + " (field initializers)";
            default -> type + "." + signature.substring(0, signature.indexOf('('));
        };
    }

    /** Whether a class is within a package or a class, whose name may lack its start or be empty. */
    public static boolean isWithin(String className, String scope) {
        return scope.isEmpty()
                || ("." + className.replace('$', '.') + ".")
                        .contains("." + scope.replace('$', '.').replaceFirst("\\.\\*$", "") + ".");
    }

    /** From {@code a.b.Outer$Inner} makes {@code a.b.Outer}. */
    public static String topLevel(String className) {
        int nested = className.indexOf('$', className.lastIndexOf('.') + 2);
        return nested < 0 ? className : className.substring(0, nested);
    }
}
