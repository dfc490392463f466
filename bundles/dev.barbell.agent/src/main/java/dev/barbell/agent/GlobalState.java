package dev.barbell.agent;

import java.util.ArrayList;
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

/** Follows what tests do to the JVM's locale, time zone and system properties, and to the main code's static fields. */
public final class GlobalState {
    private static final String UNSET = "";
    private static final String TIME_ZONE = "the time zone";
    private static final Set<String> SET_BY_PROJECT = ConcurrentHashMap.newKeySet();

    /** The first and the last value in this stretch, by the field's name. */
    private static final Map<String, String[]> FIELDS = new HashMap<>();

    /** The state before the first change in this stretch, if there may have been one. */
    private static @Nullable Map<String, String> before;

    private static boolean followsTimeZone;

    private GlobalState() {}

    /** {@code property} is the one that is about to be set, if it is known. */
    static void mayChange(@Nullable String property) {
        if (property != null && !SET_BY_PROJECT.contains(property) && new Callers().isProject()) {
            SET_BY_PROJECT.add(property);
        }
        Map<String, String> now = read();
        synchronized (InputLog.LOCK) {
            before = before == null ? now : before;
        }
    }

    /** For a static field that is about to be set by other code than that which makes it lazily. */
    public static void setField(@Nullable Object value, @Nullable Object earlier, String name) {
        synchronized (InputLog.LOCK) {
            String[] values = FIELDS.get(name);
            FIELDS.put(name, new String[] {values == null ? describe(earlier) : values[0], describe(value)});
        }
    }

    /** It calls none of the project's code, and is the same in each JVM. */
    private static String describe(@Nullable Object value) {
        if (value instanceof Enum) {
            return ((Enum<?>) value).name();
        }
        boolean isPlain = value == null
                || (value.getClass().getClassLoader() == null
                        && (value instanceof String
                                || value instanceof Number
                                || value instanceof Boolean
                                || value instanceof Character
                                || value instanceof Locale));
        return isPlain
                ? String.valueOf(value)
                : Objects.requireNonNull(value).getClass().getName().replaceFirst("(\\$\\$|\\$Proxy|\\$Mockito).*", "");
    }

    /** Asking for the zone fixes it, so that waits until someone sets it. */
    static void timeZoneChanges() {
        String zone = TimeZone.getDefault().getID();
        mayChange(null);
        synchronized (InputLog.LOCK) {
            followsTimeZone = true;
            Objects.requireNonNull(before).putIfAbsent(TIME_ZONE, zone);
        }
    }

    private static Map<String, String> read() {
        Map<String, String> state = new HashMap<>();
        Properties properties = System.getProperties();
        for (String name : properties.stringPropertyNames()) {
            state.put("the property " + name, "=" + properties.getProperty(name));
        }
        state.remove("the property user.timezone");
        state.put(
                "the locale",
                Locale.getDefault() + " " + Locale.getDefault(Locale.Category.FORMAT) + " "
                        + Locale.getDefault(Locale.Category.DISPLAY));
        if (followsTimeZone) {
            state.put(TIME_ZONE, TimeZone.getDefault().getID());
        }
        return state;
    }

    /** For each part that has changed since the last call: its name, its value before, and its value now. */
    static List<String> harvest() {
        Map<String, String> earlier;
        List<String> changes = new ArrayList<>();
        synchronized (InputLog.LOCK) {
            earlier = before;
            before = null;
            FIELDS.forEach((name, values) -> Collections.addAll(changes, name, values[0], values[1]));
            FIELDS.clear();
        }
        if (earlier != null) {
            Map<String, String> now = read();
            Set<String> names = new TreeSet<>(now.keySet());
            names.addAll(earlier.keySet());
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
        String property = name.replaceFirst("^the property ", "");
        return value.equals(UNSET)
                        || property.equals(name)
                        || SET_BY_PROJECT.contains(property)
                        || SET_BY_PROJECT.contains(Input.ANY)
                ? value
                : "set";
    }
}
