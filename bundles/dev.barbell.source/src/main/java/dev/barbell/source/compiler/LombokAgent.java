package dev.barbell.source.compiler;

import java.lang.reflect.Method;
import java.util.function.Supplier;
import org.eclipse.jdt.core.JavaCore;

/** Lombok's agent in a workbench changes every tree that JDT parses, with nodes that have no place in the text. */
public final class LombokAgent {
    private LombokAgent() {}

    /** Switches the agent off for this thread while it parses, through the agent's own switch. */
    public static <T> T without(Supplier<T> parsing) {
        Method pop;
        try {
            Class<?> symbols = Class.forName("lombok.patcher.Symbols", true, JavaCore.class.getClassLoader());
            pop = symbols.getMethod("pop");
            symbols.getMethod("push", String.class).invoke(null, "lombok.disable");
        } catch (ReflectiveOperationException noAgent) {
            return parsing.get();
        }
        try {
            return parsing.get();
        } finally {
            switchOn(pop);
        }
    }

    private static void switchOn(Method pop) {
        try {
            pop.invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Lombok's agent cannot be switched on again.", e);
        }
    }
}
