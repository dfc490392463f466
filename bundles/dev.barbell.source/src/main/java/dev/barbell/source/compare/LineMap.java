package dev.barbell.source.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells where the lines of one version of a file are in another, by their tokens. Comments and layout may differ. */
public final class LineMap {
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    /** A comment, with the line that it starts on. */
    public record Comment(int line, String text) {}

    private final Map<Integer, Integer> later = new HashMap<>();

    /** Lines are found ahead of the first difference in the code, and behind the last. */
    public LineMap(String before, String after) {
        Tokens old = new Tokens(before);
        Tokens now = new Tokens(after);
        int oldSize = old.all().size();
        int shift = now.all().size() - oldSize;
        int shorter = Math.min(oldSize, oldSize + shift);
        int head = 0;
        while (head < shorter && old.all().get(head).equals(now.all().get(head))) {
            head++;
        }
        int tail = oldSize;
        while (oldSize - tail < shorter - head
                && old.all().get(tail - 1).equals(now.all().get(tail - 1 + shift))) {
            tail--;
        }
        IntUnaryOperator oldLine = linesOf(before);
        IntUnaryOperator newLine = linesOf(after);
        for (int token = 0; token < oldSize; token++) {
            if (token < head || token >= tail) {
                later.putIfAbsent(
                        oldLine.applyAsInt(old.startOf(token)),
                        newLine.applyAsInt(now.startOf(token < head ? token : token + shift)));
            }
        }
        for (int token = head; token < tail; token++) {
            later.remove(oldLine.applyAsInt(old.startOf(token)));
        }
    }

    /** From a position to its line, counted from 1. */
    private static IntUnaryOperator linesOf(String text) {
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
