package dev.barbell.model.change;

import java.util.List;

/** Today's files. */
public interface Sources {
    List<FileChange> changesSince(Snapshot recorded);

    /** The Java files that have this word. It may be in a comment only. */
    List<Outline> withWord(String word);
}
