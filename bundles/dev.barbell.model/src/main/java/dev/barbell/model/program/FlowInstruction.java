package dev.barbell.model.program;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One instruction of a {@link Region}'s flow. Unless its kind says otherwise, control goes on to the next. */
public record FlowInstruction(
        Kind kind, int value, @Nullable Condition condition) {
    public FlowInstruction {
        Objects.requireNonNull(kind, "kind");
    }

    public FlowInstruction(Kind kind, int value) {
        this(kind, value, null);
    }

    public enum Kind {
        /** Passes the body's call site with this index. */
        CALL,
        /** Enters the body's region with this index. */
        LOOP,
        /** Sets this bit of the run's marks. */
        MARK,
        /** Control only gets here under the condition. */
        WHEN,
        /** Goes on, or to the instruction with this index. */
        FORK,
        /** Goes to the instruction with this index. */
        GOTO,
        /** No whole run gets here. */
        STOP
    }

    /** Steps are what a piece is made of. */
    public boolean isStep() {
        return kind == Kind.CALL || kind == Kind.LOOP;
    }
}
