package dev.barbell.core.analysis;

/** {@code file} is relative to the project, and {@code line} is 0 for the whole file. */
public record SourceLine(String file, int line) {
    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line;
    }
}
