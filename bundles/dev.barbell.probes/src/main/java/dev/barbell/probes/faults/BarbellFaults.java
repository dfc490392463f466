package dev.barbell.probes.faults;

import org.jspecify.annotations.Nullable;

/**
 * The calls in a campaign's copies. Each {@code read} returns the value that it is given, unless the trial's fault
 * falls on it. {@code owner} is the object that has the field, or null. Only the thread of a {@link RunMonitor} is
 * seen.
 */
public final class BarbellFaults {
    /** Other threads may see an old one, whose thread is not theirs. */
    private static RunMonitor watch = RunMonitor.NONE;

    private BarbellFaults() {}

    static void use(RunMonitor next) {
        watch = next;
    }

    /** Control has entered a method, or has taken one way at a branch. */
    public static void pass(int place) {
        RunMonitor current = watch;
        if (current.isOnItsThread()) {
            current.pass(place);
        }
    }

    private static long bits(long bits, Primitive type, @Nullable Object owner, int site) {
        RunMonitor current = watch;
        return current.isOnItsThread() ? current.read(bits, type, owner, site) : bits;
    }

    public static boolean read(boolean value, @Nullable Object owner, int site) {
        return bits(value ? 1 : 0, Primitive.BOOLEAN, owner, site) != 0;
    }

    public static byte read(byte value, @Nullable Object owner, int site) {
        return (byte) bits(value, Primitive.BYTE, owner, site);
    }

    public static char read(char value, @Nullable Object owner, int site) {
        return (char) bits(value, Primitive.CHAR, owner, site);
    }

    public static short read(short value, @Nullable Object owner, int site) {
        return (short) bits(value, Primitive.SHORT, owner, site);
    }

    public static int read(int value, @Nullable Object owner, int site) {
        return (int) bits(value, Primitive.INT, owner, site);
    }

    public static long read(long value, @Nullable Object owner, int site) {
        return bits(value, Primitive.LONG, owner, site);
    }

    public static float read(float value, @Nullable Object owner, int site) {
        return Float.intBitsToFloat((int) bits(Float.floatToRawIntBits(value), Primitive.FLOAT, owner, site));
    }

    public static double read(double value, @Nullable Object owner, int site) {
        return Double.longBitsToDouble(bits(Double.doubleToRawLongBits(value), Primitive.DOUBLE, owner, site));
    }

    @SuppressWarnings("unchecked") // A corrupted value is null, or of the value's own class.
    public static <T> @Nullable T read(@Nullable T value, @Nullable Object owner, int site) {
        RunMonitor current = watch;
        return current.isOnItsThread() ? (T) current.read(value, owner, site) : value;
    }

    /** These put a read ahead of {@code x++} or {@code x += y}, in a form that may stand as a statement. */
    public static boolean then(boolean read, boolean result) {
        return result;
    }

    public static byte then(byte read, byte result) {
        return result;
    }

    public static char then(char read, char result) {
        return result;
    }

    public static short then(short read, short result) {
        return result;
    }

    public static int then(int read, int result) {
        return result;
    }

    public static long then(long read, long result) {
        return result;
    }

    public static float then(float read, float result) {
        return result;
    }

    public static double then(double read, double result) {
        return result;
    }
}
