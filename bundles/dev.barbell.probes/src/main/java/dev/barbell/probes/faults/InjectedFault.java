package dev.barbell.probes.faults;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** The fault of one trial. It corrupts one read of a variable, and makes the variable keep that value. */
public final class InjectedFault {
    /** How the variable keeps it. */
    public enum Keeping {
        /** The site assigns it. */
        ASSIGNED,
        /** By reflection. A field that allows none is final, and is treated as {@link #SUBSTITUTED}. */
        FIELD,
        /** It cannot be assigned, so later reads get the corrupted value for as long as they find the original one. */
        SUBSTITUTED
    }

    final int variable;
    private final Keeping keeping;
    private final String className;
    private final String name;
    private final Corruption corruption;

    private long readsToGo;
    private int site = -1;
    private boolean substituting;
    private @Nullable Object itsOwner;
    private @Nullable Object original;
    private @Nullable Object corrupted;

    /** It falls on the variable's read with this number, counting from 0 those that find no null. */
    public InjectedFault(
            int variable, Keeping keeping, String className, String name, long read, long seed, double chosen) {
        this.variable = variable;
        this.keeping = keeping;
        this.className = className;
        this.name = name;
        readsToGo = read;
        corruption = new Corruption(seed, chosen);
    }

    /** Returns what a read of the variable gets. */
    @SuppressWarnings("ReferenceEquality") // The project's own equals must not run.
    @Nullable
    Object on(Object value, @Nullable Object owner, int at) {
        if (site < 0 && readsToGo-- == 0) {
            site = at;
            itsOwner = owner;
            original = value;
            corrupted = corruption.of(value);
            substituting = corrupted != value
                    && (keeping == Keeping.SUBSTITUTED || (keeping == Keeping.FIELD && !writesField()));
            return corrupted;
        } else if (substituting && owner == itsOwner) {
            substituting = Fingerprints.same(value, original);
            return substituting ? corrupted : value;
        }
        return value;
    }

    private boolean writesField() {
        try {
            Field field = Class.forName(className, false, Thread.currentThread().getContextClassLoader())
                    .getDeclaredField(name);
            field.setAccessible(true);
            field.set(itsOwner, corrupted);
            return true;
        } catch (ReflectiveOperationException | RuntimeException cannotBeWritten) {
            return false;
        }
    }

    /** Whether a read may still get another value than it finds. */
    boolean isLive() {
        return site < 0 || substituting;
    }

    boolean persistsIn(@Nullable Object value) {
        return corruption.persistsIn(value);
    }

    /** Where it was injected, or -1. */
    public int site() {
        return site;
    }

    public String description() {
        return corruption.description();
    }
}
