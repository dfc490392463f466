package dev.barbell.source.parse;

/** A method of a file, by its index, or the whole file, that goes without probes. */
public record ProbeExclusion(int method, String reason) {
    static final int WHOLE_FILE = -1;

    public static ProbeExclusion ofFile(String reason) {
        return new ProbeExclusion(WHOLE_FILE, reason);
    }
}
