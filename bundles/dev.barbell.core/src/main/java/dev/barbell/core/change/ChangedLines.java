package dev.barbell.core.change;

import com.google.common.io.ByteSource;
import dev.barbell.source.compare.SyntaxDiff;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.apache.commons.io.FilenameUtils;

/** Tells which lines of today's main code differ from a revision, in more than comments and layout. */
public record ChangedLines(Revision revision, MainTexts today) {
    /** A change within a statement counts for all its lines. In another language, all of a changed file counts. */
    public IntPredicate in(String path) throws IOException {
        String text = today.texts().get(path);
        if (text == null || !revision.changedPaths().contains(path)) {
            return line -> revision.changedPaths().contains(path);
        }
        return new SyntaxDiff(before(path), text).changedLines()::get;
    }

    /** A file that has moved to another folder is compared with the one of its name that is gone. */
    private String before(String path) throws IOException {
        Optional<byte[]> bytes = revision.read(path);
        List<String> gone = revision.changedPaths().stream()
                .filter(other -> FilenameUtils.getName(other).equals(FilenameUtils.getName(path))
                        && today.watched().includes(other)
                        && !today.digests().containsKey(other))
                .toList();
        if (bytes.isEmpty() && gone.size() == 1) {
            bytes = revision.read(gone.get(0));
        }
        return FileVersion.of(path, ByteSource.wrap(bytes.orElse(new byte[0])), today.watched())
                .text();
    }
}
