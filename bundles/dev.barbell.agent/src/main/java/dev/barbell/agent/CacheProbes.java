package dev.barbell.agent;

import dev.barbell.probes.HeldObjects;
import dev.barbell.protocol.Interval.Reliance;
import dev.barbell.protocol.Interval.Used;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows the objects that may be caches, to tell when one test reads what an earlier one has put there. */
public final class CacheProbes {
    /** What one instruction does to the object. */
    enum Access {
        READ,
        /** A store of what the code has just found missing, which later tests would store alike. */
        FILL_LAZILY,
        FILL,
        /** A read, which fills the object if nothing has yet. */
        FILL_ONCE,
        /** A change that keeps no work, such as a removal or a count. */
        ALTER,
        /** A read after which code that has no probe for it may alter the container, or one that is in it. */
        HAND_OUT
    }

    /** A place in the code meets far more objects only if they are no caches, and following them all would be slow. */
    private static final int MOST_OBJECTS = 100;

    private static final List<Site> TO_RESET = new ArrayList<>();
    private static final WeakIdentityMap<SharedState> STATES = new WeakIdentityMap<>();
    /** A class's sites are in it before the JVM defines that class, so its probes need no lock to find them. */
    private static Site[] sites = new Site[1 << 10];

    private static int siteCount = 1;

    private static final int SLOTS = 1 << 14;

    /** What sites say of themselves, in constant arrays that the JIT reads with one load. Sites may share a slot. */
    private static final int[] EXHAUSTED = new int[SLOTS];

    private static final Last[] LAST = new Last[SLOTS];
    private static final Last NO_OBJECT = new Last(null, 0);

    static {
        Arrays.fill(LAST, NO_OBJECT);
    }

    /** The object that a site has met last. No site has the number 0. */
    private static final class Last extends WeakReference<Object> {
        final int site;

        Last(@Nullable Object object, int site) {
            super(object);
            this.site = site;
        }
    }

    private static final class Site {
        final int number;
        final Access access;
        final Reliance.Scope scope;
        final String method;

        Last last = NO_OBJECT;

        int objects;
        boolean isExhausted;

        /** Whether an object here has ever come from an earlier interval, so that it is worth any number of looks. */
        boolean hasMetShared;

        Site(int number, Access access, Reliance.Scope scope, String method) {
            this.number = number;
            this.access = access;
            this.scope = scope;
            this.method = method;
        }
    }

    private CacheProbes() {}

    /** Returns the number of a new site. {@code scope} and {@code method} say what work a fill there keeps. */
    static int register(Access access, Reliance.Scope scope, String method) {
        synchronized (InputLog.LOCK) {
            sites = siteCount < sites.length ? sites : Arrays.copyOf(sites, 2 * siteCount);
            sites[siteCount] = new Site(siteCount, access, scope, method);
            return siteCount++;
        }
    }

    public static void access(@Nullable Object cache, int site) {
        if (EXHAUSTED[site & (SLOTS - 1)] != site) {
            Last last = LAST[site & (SLOTS - 1)];
            if (last.get() != cache || last.site != site) {
                accessOutsideSlot(cache, sites[site]);
            }
        }
    }

    private static void accessOutsideSlot(@Nullable Object cache, Site site) {
        if (!site.isExhausted && cache != null && site.last.get() != cache) {
            accessSlowly(cache, site);
        }
    }

    /** The same for a supplier. A lambda keeps nothing, unless through an object that is followed by itself. */
    public static void accessSupplier(@Nullable Object supplier, int site) {
        if (!sites[site].isExhausted && supplier != null && !supplier.getClass().isSynthetic()) {
            access(supplier, site);
        }
    }

    /** Stands in for the function of a {@code computeIfAbsent}, to tell a fill from a read. */
    public static <K, V> @Nullable Function<K, V> filling(
            @Nullable Function<K, V> function, @Nullable Object cache, int site) {
        if (function == null || cache == null || sites[site].isExhausted) {
            return function;
        } else if (cache.getClass().getClassLoader() != null || LibraryUse.stateOf("org.mockito.Mockito") != null) {
            // A mock would see that it is given another function.
            access(cache, site);
            return function;
        }
        return key -> {
            access(cache, site);
            return function.apply(key);
        };
    }

    private static void accessSlowly(Object cache, Site site) {
        String field;
        SharedState state;
        synchronized (InputLog.LOCK) {
            if (site.objects++ == 0) {
                TO_RESET.add(site);
            }
            site.last = new Last(cache, site.number);
            LAST[site.number & (SLOTS - 1)] = site.last;
            state = STATES.get(cache);
            field = state == null ? null : state.field;
            if (field != null) {
                InputLog.add(new UsedInput(Used.Kind.STATE_USED, field));
            }
            if (state != null) {
                site.hasMetShared |= InputLog.isFromEarlierTest(state);
                InputLog.relyOn(state);
            }
            if (site.access == Access.FILL
                    || site.access == Access.FILL_LAZILY
                    || (site.access == Access.FILL_ONCE && (state == null || state.work.isEmpty()))) {
                InputLog.change(state == null ? stateOf(cache) : state, site.scope, site.method);
            }
            site.isExhausted = site.objects >= (site.hasMetShared ? MOST_OBJECTS * MOST_OBJECTS : MOST_OBJECTS);
            if (site.isExhausted) {
                EXHAUSTED[site.number & (SLOTS - 1)] = site.number;
            }
        }
        if (state != null
                && field != null
                && (site.access == Access.FILL
                        || site.access == Access.ALTER
                        || (site.access == Access.HAND_OUT && HeldObjects.isReadable(cache)))) {
            StateChanges.beforeChange(cache, state, field);
        }
    }

    /** The words for it. The caller holds the lock. */
    static @Nullable String fieldThatHolds(Object object) {
        SharedState state = STATES.get(object);
        return state == null ? null : state.field;
    }

    static SharedState stateOf(Object cache) {
        synchronized (InputLog.LOCK) {
            SharedState state = STATES.get(cache);
            if (state == null) {
                state = new SharedState();
                STATES.put(cache, state);
            }
            return state;
        }
    }

    /** For the start of an interval. */
    static void reset() {
        synchronized (InputLog.LOCK) {
            for (Site site : TO_RESET) {
                site.objects = 0;
                site.last = NO_OBJECT;
                LAST[site.number & (SLOTS - 1)] = NO_OBJECT;
                EXHAUSTED[site.number & (SLOTS - 1)] = 0;
                site.isExhausted = false;
            }
            TO_RESET.clear();
        }
    }
}
