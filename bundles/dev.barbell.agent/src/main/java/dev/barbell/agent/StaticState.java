package dev.barbell.agent;

import dev.barbell.probes.ProbeCollector;
import dev.barbell.probes.ProbeCounts;
import dev.barbell.protocol.Interval.Reliance;
import dev.barbell.protocol.Interval.Used;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** The static state of the project's classes: what their initializers used, and who has last set each field. */
public final class StaticState {
    /** A class of the project. All but its name is known only once it is loaded. */
    private static final class Holder {
        final String name;
        final SharedState initialized = new SharedState();
        final List<Holder> supertypes = new ArrayList<>();
        final Map<String, SharedState> fields = new HashMap<>();
        final Map<String, Integer> probes = new HashMap<>();
        boolean hasProbedCopy;

        Holder(String name) {
            this.name = name;
        }
    }

    private static final ThreadLocal<Deque<Runnable>> ENDINGS = ThreadLocal.withInitial(ArrayDeque::new);
    private static final Map<String, Holder> BY_NAME = new HashMap<>();
    private static final List<Holder> WITH_INITIALIZERS = new ArrayList<>();

    private StaticState() {}

    private static Holder named(String internalName) {
        return BY_NAME.computeIfAbsent(internalName, name -> new Holder(name.replace('/', '.')));
    }

    /** Takes a class that is being loaded, and returns the number for its initializer. */
    static int declare(ClassNode type, List<String> projectSupertypes, boolean hasProbedCopy) {
        synchronized (InputLog.LOCK) {
            Holder holder = named(type.name);
            holder.hasProbedCopy = hasProbedCopy;
            holder.supertypes.clear();
            projectSupertypes.forEach(name -> holder.supertypes.add(named(name)));
            type.fields.stream()
                    .filter(field -> (field.access & Opcodes.ACC_STATIC) != 0)
                    .forEach(field -> holder.fields.putIfAbsent(field.name, new SharedState()));
            WITH_INITIALIZERS.add(holder);
            return WITH_INITIALIZERS.size() - 1;
        }
    }

    /** The probe for a read of a static field, or with an empty name for any use of the class. */
    static int probeOfRead(String owner, String field) {
        UsedInput used = new UsedInput(Used.Kind.STATE_USED, StaticFields.nameOf(owner, field));
        return probe(owner, field, holder -> {
            use(holder);
            InputLog.add(used);
            fieldOf(holder, field).ifPresent(InputLog::relyOn);
        });
    }

    static int probeOfWrite(String owner, String field, Reliance.Scope scope, String method) {
        return probe(
                owner,
                field + " " + method,
                holder -> fieldOf(holder, field).ifPresent(state -> InputLog.change(state, scope, method)));
    }

    private static int probe(String owner, String key, Consumer<Holder> onFirstUse) {
        synchronized (InputLog.LOCK) {
            Holder holder = named(owner);
            Integer known = holder.probes.get(key);
            int probe = known == null ? UseProbes.register(() -> onFirstUse.accept(holder)) : known;
            holder.probes.put(key, probe);
            return probe;
        }
    }

    private static void use(Holder holder) {
        if (!holder.hasProbedCopy) {
            InputLog.add(new UsedInput(Used.Kind.ENTERED, holder.name));
        }
        relyOnInitializers(holder);
    }

    /** For a class that is used through reflection. */
    static void relyOnInitializers(String className) {
        synchronized (InputLog.LOCK) {
            relyOnInitializers(named(className.replace('.', '/')));
        }
    }

    private static void relyOnInitializers(Holder holder) {
        InputLog.relyOn(holder.initialized);
        for (Holder supertype : holder.supertypes) {
            relyOnInitializers(supertype);
        }
    }

    private static Optional<SharedState> fieldOf(Holder holder, String field) {
        Optional<SharedState> found = Optional.ofNullable(holder.fields.get(field));
        for (Holder supertype : holder.supertypes) {
            found = found.isPresent() ? found : fieldOf(supertype, field);
        }
        return found;
    }

    public static void beginInitializer(int number) {
        Holder holder;
        IntervalInputs interval;
        synchronized (InputLog.LOCK) {
            holder = WITH_INITIALIZERS.get(number);
            interval = InputLog.beginInitializer();
            interval.probedClass = holder.hasProbedCopy ? holder.name : "";
            UseProbes.reset();
            CacheProbes.reset();
            // The class may be loaded a second time, while its first copy lives on.
            use(holder);
        }
        // A probed copy has the probes keep its initializer's counts apart.
        Supplier<ProbeCounts> counts = holder.hasProbedCopy ? null : ProbeCollector.beginSection();
        ENDINGS.get().push(() -> {
            interval.counts = counts == null ? null : counts.get();
            InputLog.endInitializer(interval, holder.initialized);
            StaticObjects.markStored();
        });
    }

    public static void endInitializer() {
        ENDINGS.get().pop().run();
    }
}
