package dev.barbell.model.recording;

/**
 * A run through a region with several pieces.
 *
 * @param region the region's counter of exceptions, which names it
 * @param marks those that the run passed; negative if an exception cut it short
 */
public record RegionPassage(int region, long marks) implements Comparable<RegionPassage> {
    @Override
    public int compareTo(RegionPassage other) {
        return region == other.region ? Long.compare(marks, other.marks) : Integer.compare(region, other.region);
    }
}
