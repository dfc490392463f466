package dev.barbell.protocol;

import java.util.Collections;
import java.util.List;

/** All that has happened in a test JVM since its last report of this kind. */
public final class Interval implements Message {
    /** At its end, on a clock that stands while reports are sent. */
    public long nanos;
    /** Those of the initializers that have run in it, and last its own. */
    public List<Usage> usages = Collections.emptyList();
    /** A name, the value before and the value after, and so on for each part of the global state. */
    public List<String> stateChanges = Collections.emptyList();
    /** The static counters and objects that were altered, with the difference in {@code alteredBy}. */
    public List<String> altered = Collections.emptyList();

    public long[] alteredBy = {};
    public int loadedClasses;

    /** What was used between two reports, or by one class's initializer. */
    public static final class Usage implements Message {
        public int number;
        /** The class whose initializer it is, if {@link Report.RanOnce} has its counts. */
        public String probedClass = "";

        public boolean hasCounts;
        public SlotCounts counts = new SlotCounts();
        public List<Used> inputs = Collections.emptyList();
        public List<Reliance> reliedOn = Collections.emptyList();
    }

    /** An input is spelled out the first time, and then goes by the number of that. */
    public static final class Used implements Message {
        public static final int NEW = -1;

        /** The model's inputs have kinds of the same names. Files and libraries go by their absolute paths here. */
        public enum Kind {
            ENTERED,
            DECLARATIONS,
            CLASS_HEAD,
            LINE_NUMBERS,
            STATE_USED,
            DATABASE_WRITTEN,
            DELETED,
            RESOURCE,
            FILE,
            PRESENCE,
            FOLDER,
            LIBRARY,
            PROPERTY,
            VARIABLE,
            PROCESS,
            WRITTEN,
            READ_BACK,
            SERVICE
        }

        public int number = NEW;
        public Kind kind = Kind.ENTERED;
        public String name = "";
    }

    /** The part of an earlier usage whose result has outlasted it. */
    public static final class Reliance implements Message {
        public enum Scope {
            ALL,
            /** One method, with all that it called. */
            METHOD,
            /** What it read, without the code that it ran. */
            INPUTS
        }

        public int usage;
        public Scope scope = Scope.ALL;
        /** As in {@code app.Rates#load}, or empty. */
        public String method = "";
    }
}
