package dev.barbell.core.project;

import dev.barbell.core.host.InputException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of the parts into which a run or a campaign is divided. {@code number} is from 1. */
public record Shard(int number, int of) {
    public static final int MOST = 1000;
    private static final Pattern SPELLED = Pattern.compile("([1-9]\\d{0,3})/([1-9]\\d{0,3})");

    /** Reads {@code 1/4}. */
    public static Shard parse(String text) {
        Matcher parts = SPELLED.matcher(text);
        int number = parts.matches() ? Integer.parseInt(parts.group(1)) : 1;
        int of = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (number > of || of > MOST) {
            throw new InputException(
                    "'" + text + "' is no shard. Write one from 1/N to N/N, with N up to " + MOST + ".");
        }
        return new Shard(number, of);
    }

    /** Refuses shards unless they are all of those from 1 to the count that the first one names. */
    public static void checkEachOnce(List<Shard> shards) {
        int of = shards.get(0).of;
        for (int number = 1; number <= of; number++) {
            int copies = Collections.frequency(shards, new Shard(number, of));
            if (copies != 1) {
                throw new InputException("Shard " + number + "/" + of
                        + (copies == 0
                                ? " is missing. Run it, or name its file with --from."
                                : " is there more than once. Keep one of its files."));
            }
        }
    }
}
