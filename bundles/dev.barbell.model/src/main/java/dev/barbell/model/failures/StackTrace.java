package dev.barbell.model.failures;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text that {@code Throwable.printStackTrace} prints, or Barbell's own words for a failure. */
public record StackTrace(String text) {
    private static final Pattern FRAME =
            Pattern.compile("\\t+at (?:\\S*/)?([^/(\\s]+)\\.([^.(]+)\\(([^:)]*)(?::(\\d{1,9}))?\\).*");
    private static final String CAUSE = "Caused by: ";

    /** {@code line} is 0 if it is not known. */
    public record Frame(String className, String method, String fileName, int line) {
        /** Below its source folder. */
        public String path() {
            return className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/') + fileName;
        }
    }

    /** The lines before the first frame, and then the first line of each cause. */
    public List<String> message() {
        List<String> own =
                text.lines().takeWhile(line -> !FRAME.matcher(line).matches()).toList();
        return Stream.concat(own.stream(), text.lines().skip(own.size()).filter(line -> line.startsWith(CAUSE)))
                .toList();
    }

    /** Innermost first, and those of the causes after the failure's own. */
    public List<Frame> frames() {
        return text.lines()
                .map(FRAME::matcher)
                .filter(Matcher::matches)
                .map(frame -> new Frame(
                        frame.group(1),
                        frame.group(2),
                        frame.group(3),
                        frame.group(4) == null ? 0 : Integer.parseInt(frame.group(4))))
                .toList();
    }
}
