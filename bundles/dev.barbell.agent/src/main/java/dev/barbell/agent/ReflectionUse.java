package dev.barbell.agent;

import dev.barbell.protocol.Interval.Used;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which of the project's classes an interval looks at through reflection. */
final class ReflectionUse {
    private static final int NO_PROBE = -1;

    private static final ClassValue<Integer> PROBES = new ClassValue<Integer>() {
        @Override
        protected Integer computeValue(Class<?> type) {
            List<UsedInput> inputs = new ArrayList<>();
            addWithSupertypes(type, inputs);
            return inputs.isEmpty() ? NO_PROBE : UseProbes.register(() -> inputs.forEach(ReflectionUse::use));
        }
    };

    private ReflectionUse() {}

    /** The JDK keeps what a class inherits, so it does not look at the supertypes again. */
    private static void addWithSupertypes(@Nullable Class<?> type, List<UsedInput> inputs) {
        if (type != null && type.getClassLoader() != null) {
            if (ProjectClassNames.has(type.getName())) {
                inputs.add(new UsedInput(Used.Kind.DECLARATIONS, type.getName()));
            }
            addWithSupertypes(type.getSuperclass(), inputs);
            for (Class<?> implemented : type.getInterfaces()) {
                addWithSupertypes(implemented, inputs);
            }
        }
    }

    static void on(Class<?> type) {
        int probe = type.getClassLoader() == null ? NO_PROBE : PROBES.get(type);
        if (probe != NO_PROBE) {
            UseProbes.use(probe);
        }
    }

    static void byName(String className) {
        if (ProjectClassNames.has(className)) {
            use(new UsedInput(Used.Kind.DECLARATIONS, className));
        }
    }

    private static void use(UsedInput declarations) {
        InputLog.add(declarations);
        StaticState.relyOnInitializers(declarations.name);
    }
}
