package dev.barbell.core.change;

import com.google.common.io.ByteSource;
import dev.barbell.source.compare.StatementLines;
import dev.barbell.source.compare.TextDiff;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;

/** Tells which lines of today's main code differ from a revision, in more than comments and layout. */
public record ChangedLines(Revision revision, MainTexts today) {
    /** A change within a statement counts for its first line too. In another language, all of a changed file counts. */
    public IntPredicate in(String path) throws IOException {
        String text = today.texts().get(path);
        if (text == null || !revision.changedPaths().contains(path)) {
            return line -> revision.changedPaths().contains(path);
        }
        StatementLines statements = new StatementLines(text);
        BitSet changed = new BitSet();
        for (TextDiff.Hunk hunk : TextDiff.hunks(before(path), text)) {
            if (hunk.start() < hunk.end()) {
                changed.set(hunk.after().first(), hunk.after().last() + 1);
                IntStream.rangeClosed(hunk.after().first(), hunk.after().last())
                        .map(statements::startOf)
                        .forEach(changed::set);
            } else if (statements.startOf(hunk.after().first())
                    == statements.startOf(hunk.after().last())) {
                // A line is gone from the middle of a statement.
                changed.set(statements.startOf(hunk.after().first()));
            }
        }
        return changed::get;
    }

    /** A file that has moved to another folder is compared with the one of its name that is gone. */
    private String before(String path) throws IOException {
        Optional<byte[]> bytes = revision.read(path);
        List<String> gone = revision.changedPaths().stream()
                .filter(other -> FilenameUtils.getName(other).equals(FilenameUtils.getName(path))
                        && !today.digests().containsKey(other))
                .toList();
        if (bytes.isEmpty() && gone.size() == 1) {
            bytes = revision.read(gone.get(0));
        }
        return FileVersion.of(path, ByteSource.wrap(bytes.orElse(new byte[0])), today.watched())
                .text();
    }
}
