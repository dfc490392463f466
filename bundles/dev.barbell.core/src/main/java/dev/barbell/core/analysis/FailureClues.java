package dev.barbell.core.analysis;

import dev.barbell.core.change.EditedFile;
import dev.barbell.source.compare.TextDiff;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * What the recording says of a failure, before anything is run again.
 *
 * @param thrownAt the innermost line of the project on its stack, and then that of the test if it is another
 * @param edits all since the test last passed, the likeliest cause first
 * @param otherChanges the variables, properties and libraries that it uses and that differ from then, in words
 * @param statements the likeliest of the program, where it has run no edit
 */
public record FailureClues(
        List<SourceLine> thrownAt, List<SuspectEdit> edits, List<String> otherChanges, List<SuspectLine> statements) {

    public static final FailureClues NONE = new FailureClues(List.of(), List.of(), List.of(), List.of());

    /** {@code member} may be empty. {@code score} is Ochiai's, from 0 to 1. */
    public record SuspectLine(SourceLine at, String member, double score) {
        /** As in "Parser.next, line 42". */
        public String inShort() {
            return (member.isEmpty() ? FilenameUtils.getName(at.file()) : member)
                    + (at.line() == 0 ? "" : ", line " + at.line());
        }

        /** With its path, which terminals and editors make a link. */
        public String words() {
            return member.isEmpty() ? at.toString() : member + " (" + at + ")";
        }
    }

    /** {@code hunk} is absent where the file has none. {@code used} says whether the test ran or read it. */
    public record SuspectEdit(SuspectLine suspect, EditedFile file, TextDiff.@Nullable Hunk hunk, boolean used) {}

    public List<SuspectEdit> usedEdits() {
        return edits.stream().filter(SuspectEdit::used).toList();
    }
}
