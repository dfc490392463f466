package dev.barbell.source.parse;

import java.util.BitSet;

/**
 * The text that JDT parses.
 *
 * @param standIns the characters that the file does not have: declarations of members that Lombok generates
 */
record SourceText(String text, BitSet standIns) {
    /** Appends the file's own characters in a range. */
    void copy(int from, int to, StringBuilder target) {
        int position = standIns.nextClearBit(from);
        while (position < to) {
            int standIn = standIns.nextSetBit(position);
            int end = standIn < 0 ? to : Math.min(standIn, to);
            target.append(text, position, end);
            position = standIns.nextClearBit(end);
        }
    }
}
