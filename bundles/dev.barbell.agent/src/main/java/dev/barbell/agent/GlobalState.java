package dev.barbell.agent;

import dev.barbell.protocol.StateNames;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Follows what tests do to the JVM's locale, time zone and system properties. */
final class GlobalState {
    private static final String UNSET = "";

    private static final Set<String> SET_BY_PROJECT = ConcurrentHashMap.newKeySet();

    /** What a library sets as a shared context starts falls to whichever test comes first. */
    private static final Set<String> SET_ONCE_FOR_ALL = ConcurrentHashMap.newKeySet();

    /** The state before the first change in this interval, if there may have been one. */
    private static @Nullable Map<String, String> before;

    private static volatile boolean followsTimeZone;

    /** Only until the interval ends. */
    private static volatile boolean followsLocale;

    private GlobalState() {}

    /** {@code property} is the one that is about to be set, if it is known. */
    static void mayChange(@Nullable String property) {
        if (property != null && !SET_BY_PROJECT.contains(property)) {
            if (new StackCallers().isProject()) {
                SET_BY_PROJECT.add(property);
                SET_ONCE_FOR_ALL.remove(StateNames.PROPERTY + property);
            } else if (StateChanges.isSharedWork()) {
                SET_ONCE_FOR_ALL.add(StateNames.PROPERTY + property);
            }
        }
        synchronized (InputLog.LOCK) {
            if (before != null) {
                return;
            }
        }
        Map<String, String> now = read();
        synchronized (InputLog.LOCK) {
            before = before == null ? now : before;
        }
    }

    /** A test may have mocked the class, so it is not asked until someone sets it. */
    static void localeChanges() {
        aboutToChange(StateNames.LOCALE, locale());
        followsLocale = true;
    }

    private static void aboutToChange(String part, String value) {
        mayChange(null);
        synchronized (InputLog.LOCK) {
            Objects.requireNonNull(before).putIfAbsent(part, value);
        }
    }

    private static String locale() {
        return Locale.getDefault() + " " + Locale.getDefault(Locale.Category.FORMAT) + " "
                + Locale.getDefault(Locale.Category.DISPLAY);
    }

    /** Asking for the zone fixes it, so that waits until someone sets it. */
    static void timeZoneChanges() {
        aboutToChange(StateNames.TIME_ZONE, TimeZone.getDefault().getID());
        followsTimeZone = true;
    }

    private static Map<String, String> read() {
        Map<String, String> state = new HashMap<>();
        Properties properties = System.getProperties();
        for (String name : properties.stringPropertyNames()) {
            state.put(StateNames.PROPERTY + name, "=" + properties.getProperty(name));
        }
        state.remove(StateNames.PROPERTY + "user.timezone");
        if (followsLocale) {
            state.put(StateNames.LOCALE, locale());
        }
        if (followsTimeZone) {
            state.put(StateNames.TIME_ZONE, TimeZone.getDefault().getID());
        }
        return state;
    }

    /** For each part that has changed since the last call: its name, its value before, and its value now. */
    static List<String> collect() {
        Map<String, String> earlier;
        List<String> changes = StaticFields.collect();
        synchronized (InputLog.LOCK) {
            earlier = before;
            before = null;
        }
        if (earlier != null) {
            Map<String, String> now = read();
            followsLocale = false;
            Set<String> names = new TreeSet<>(now.keySet());
            names.addAll(earlier.keySet());
            names.removeAll(SET_ONCE_FOR_ALL);
            for (String name : names) {
                String was = shown(name, earlier.getOrDefault(name, UNSET));
                String is = shown(name, now.getOrDefault(name, UNSET));
                if (!was.equals(is)) {
                    Collections.addAll(changes, name, was, is);
                }
            }
        }
        return changes;
    }

    /** Libraries set properties for themselves, to a process id or a temporary folder that differs in each JVM. */
    private static String shown(String name, String value) {
        String property = name.replaceFirst("^" + StateNames.PROPERTY, "");
        return value.equals(UNSET)
                        || property.equals(name)
                        || SET_BY_PROJECT.contains(property)
                        || SET_BY_PROJECT.contains(UsedInput.ANY)
                ? value
                : "set";
    }
}
