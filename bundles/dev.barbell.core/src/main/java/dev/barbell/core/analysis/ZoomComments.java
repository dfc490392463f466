package dev.barbell.core.analysis;

import dev.barbell.core.change.RecordedSources;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.CodeScope.Level;
import dev.barbell.model.diversity.Decision;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.source.compare.LineMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The lines between {@code // ZOOM_BEGIN} and {@code // ZOOM_END} in today's files. The markers may have been added
 * since the recording.
 *
 * @param problems why some markers are not followed, in sentences
 */
public record ZoomComments(List<CodeScope> regions, List<String> problems) {
    private static final Pattern ANYWHERE = Pattern.compile("ZOOM_", Pattern.CASE_INSENSITIVE);
    private static final Pattern MARKER = Pattern.compile("[\\s/]*ZOOM_(?:(BEGIN)|END)\\b", Pattern.CASE_INSENSITIVE);

    private record Lines(int begin, int end) {}

    public static ZoomComments in(Diversity diversity, RecordedSources sources) throws IOException {
        ZoomComments zoom = new ZoomComments(new ArrayList<>(), new ArrayList<>());
        for (CodeScope file : diversity.project().on(Level.FILE).toList()) {
            String text = sources.today(file.name());
            if (ANYWHERE.matcher(text).find()) {
                zoom.add(
                        file,
                        zoom.marked(file, text),
                        diversity.matrix().decisions(),
                        sources.linesIn(file.name(), text));
            }
        }
        return zoom;
    }

    private List<Lines> marked(CodeScope file, String text) {
        List<Lines> marked = new ArrayList<>();
        int begin = 0;
        for (LineMap.Comment comment : LineMap.lineCommentsIn(text)) {
            Matcher marker = MARKER.matcher(comment.text());
            if (!marker.lookingAt()) {
                continue;
            }
            if (marker.group(1) != null) {
                unended(file, begin);
                begin = comment.line();
            } else if (begin == 0) {
                problems.add("ZOOM_END at " + file.title() + ":" + comment.line()
                        + " has no ZOOM_BEGIN above it. Add one, or remove the marker.");
            } else {
                marked.add(new Lines(begin, comment.line()));
                begin = 0;
            }
        }
        unended(file, begin);
        return marked;
    }

    private void unended(CodeScope file, int begin) {
        if (begin > 0) {
            problems.add("ZOOM_BEGIN at " + file.title() + ":" + begin
                    + " has no ZOOM_END of its own below it. Add one, or remove the marker.");
        }
    }

    private void add(CodeScope file, List<Lines> marked, List<Decision> all, IntFunction<OptionalInt> today) {
        if (!marked.isEmpty()
                && file.decisions().stream()
                        .anyMatch(decision ->
                                today.apply(all.get(decision).line()).isEmpty())) {
            problems.add(
                    "The code of " + file.title()
                            + " has changed since the recording, so its zoom markers cannot be placed. Refresh it (run --refresh).");
            return;
        }
        for (Lines lines : marked) {
            regions.add(file.lines(
                    file.title() + ":" + lines.begin() + "-" + lines.end(),
                    all,
                    line -> today.apply(line).stream().anyMatch(now -> lines.begin() <= now && now <= lines.end())));
        }
    }

    public boolean isEmpty() {
        return regions.isEmpty() && problems.isEmpty();
    }

    /** All regions as one. */
    public CodeScope scope() {
        return CodeScope.joining(Level.LINES, "The zoomed code", regions);
    }
}
