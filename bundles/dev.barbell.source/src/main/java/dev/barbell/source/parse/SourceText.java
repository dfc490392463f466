package dev.barbell.source.parse;

import java.util.BitSet;

/**
 * The text that JDT parses.
 *
 * @param written the same in the file's own words, where {@code text} has others of equal length
 * @param standIns the characters that the file does not have: declarations of members that Lombok generates
 */
public record SourceText(String text, String written, BitSet standIns) {
    static SourceText of(String text) {
        return new SourceText(text, text, new BitSet());
    }

    boolean isReworded() {
        return !text.equals(written);
    }
    /** Appends the file's own characters in a range. */
    public void copy(int from, int to, StringBuilder target) {
        int position = standIns.nextClearBit(from);
        while (position < to) {
            int standIn = standIns.nextSetBit(position);
            int end = standIn < 0 ? to : Math.min(standIn, to);
            target.append(written, position, end);
            position = standIns.nextClearBit(end);
        }
    }
}
