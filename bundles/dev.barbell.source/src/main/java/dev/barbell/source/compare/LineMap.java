package dev.barbell.source.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.compare.rangedifferencer.IRangeComparator;
import org.eclipse.compare.rangedifferencer.RangeDifference;
import org.eclipse.compare.rangedifferencer.RangeDifferencer;

/** Tells where the lines of one version of a file are in another, by their tokens. Comments and layout may differ. */
public final class LineMap {
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    /** A comment, with the line that it starts on. */
    public record Comment(int line, String text) {}

    private final Map<Integer, Integer> later = new HashMap<>();

    /** For the library's diff. */
    record Ranges(List<String> tokens) implements IRangeComparator {
        @Override
        public int getRangeCount() {
            return tokens.size();
        }

        @Override
        public boolean rangesEqual(int index, IRangeComparator other, int otherIndex) {
            return tokens.get(index).equals(((Ranges) other).tokens.get(otherIndex));
        }

        @Override
        public boolean skipRangeComparison(int length, int maxLength, IRangeComparator other) {
            return false;
        }
    }

    public LineMap(String before, String after) {
        Tokens old = new Tokens(before);
        Tokens now = new Tokens(after);
        IntUnaryOperator oldLine = linesOf(before);
        IntUnaryOperator newLine = linesOf(after);
        Set<Integer> changed = new HashSet<>();
        for (RangeDifference range : RangeDifferencer.findRanges(new Ranges(old.all()), new Ranges(now.all()))) {
            for (int i = 0; i < range.leftLength(); i++) {
                int line = oldLine.applyAsInt(old.startOf(range.leftStart() + i));
                if (range.kind() == RangeDifference.NOCHANGE) {
                    later.putIfAbsent(line, newLine.applyAsInt(now.startOf(range.rightStart() + i)));
                } else {
                    changed.add(line);
                }
            }
            // Tokens that are added within a line change it too.
            int at = range.leftStart();
            if (range.leftLength() == 0
                    && at > 0
                    && at < old.all().size()
                    && oldLine.applyAsInt(old.startOf(at - 1)) == oldLine.applyAsInt(old.startOf(at))) {
                changed.add(oldLine.applyAsInt(old.startOf(at)));
            }
        }
        later.keySet().removeAll(changed);
    }

    /** From a position to its line, counted from 1. */
    static IntUnaryOperator linesOf(String text) {
        int[] starts =
                LINE_END.matcher(text).results().mapToInt(MatchResult::end).toArray();
        return position -> Math.abs(Arrays.binarySearch(starts, position) + 1) + 1;
    }

    /** Nothing for a line whose code has changed. */
    public OptionalInt later(int line) {
        Integer found = later.get(line);
        return found == null ? OptionalInt.empty() : OptionalInt.of(found);
    }

    /** Those that start with two slashes. It looks only between tokens, so not in strings. */
    public static List<Comment> lineCommentsIn(String text) {
        Tokens tokens = new Tokens(text);
        IntUnaryOperator line = linesOf(text);
        Matcher comment = Pattern.compile("(?s)/\\*.*?\\*/|//([^\r\n]*)").matcher(text);
        List<Comment> comments = new ArrayList<>();
        int end = 0;
        for (int token = 0; token <= tokens.all().size(); token++) {
            int start = token < tokens.all().size() ? tokens.startOf(token) : text.length();
            for (comment.region(end, start); comment.find(); ) {
                if (comment.group(1) != null) {
                    comments.add(new Comment(line.applyAsInt(comment.start()), comment.group(1)));
                }
            }
            end = token < tokens.all().size() ? start + tokens.all().get(token).length() : start;
        }
        return comments;
    }
}
