package dev.barbell.model.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/** Spells numbers for people, alike in the workbench and on the command line. */
public final class NumberFormats {
    private NumberFormats() {}

    /** Six decimals, or three significant digits where those would show nothing. */
    public static String risk(double value) {
        return String.format(Locale.ROOT, value == 0 || value >= 0.00005 ? "%.6f" : "%.2e", value);
    }

    public static String fixed(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    /** For a column whose figures differ by many powers of ten. */
    public static String tiny(double value) {
        return String.format(Locale.ROOT, "%.2e", value);
    }

    /** Two decimals, or none for a whole number. */
    public static String plain(double value) {
        return String.format(Locale.ROOT, value == Math.rint(value) ? "%,.0f" : "%,.2f", value);
    }

    public static String duration(double seconds) {
        if (seconds < 0.0005) {
            return seconds == 0 ? "0 ms" : "<1 ms";
        } else if (seconds < 0.9995) {
            return Math.round(seconds * 1000) + " ms";
        } else if (seconds < 120) {
            return String.format(Locale.ROOT, "%.1f s", seconds);
        }
        return String.format(Locale.ROOT, "%.1f min", seconds / 60);
    }

    /** A count that may be astronomical. */
    public static String count(BigInteger count, String noun) {
        return count.bitLength() < Integer.SIZE
                ? count(count.intValue(), noun)
                : String.format(Locale.ROOT, "%.2e %ss", new BigDecimal(count), noun);
    }

    public static String count(int count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }

    public static String percent(double share) {
        if (share < 0.001) {
            return share == 0 ? "0%" : "under 0.1%";
        }
        return String.format(Locale.ROOT, share < 0.1 ? "%.1f%%" : "%.0f%%", 100 * share);
    }
}
