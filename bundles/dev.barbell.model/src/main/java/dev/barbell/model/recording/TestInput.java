package dev.barbell.model.recording;

import java.util.Objects;
import java.util.stream.Stream;

/**
 * Something besides probed statements that a test was seen to use.
 *
 * @param name a top-level class, a name on the class path, a path relative to the project, or a setting's name
 * @param digest of what it was then. Empty if it was absent, or if the test's snapshot has it
 */
public record TestInput(Kind kind, String name, String digest) {
    /** Ends the name of properties or variables that were read all at once. */
    public static final String ANY = "*";

    /** The digest of what changed while the tests ran. It equals no other. */
    public static final String UNKNOWN = "?";

    public enum Kind {
        /** A class without a probed copy, such as a test or its helper, that was entered or whose fields were used. */
        ENTERED,
        /** A class whose file was read. */
        CLASS_FILE,
        /** A class that was looked at through reflection. */
        DECLARATIONS,
        /** A class of which a scan for components has read the annotations and supertypes. */
        CLASS_HEAD,
        /** A class whose line numbers were read from a stack trace. */
        LINE_NUMBERS,
        /** A name that was looked up on the class path. The digest is of what the libraries have under it. */
        RESOURCE,
        /** A folder of the class path that was listed. */
        PACKAGE,
        FILE,
        /** A file or folder that was only looked for. */
        PRESENCE,
        /** A folder that was listed. */
        FOLDER,
        /** A folder with all that is in it. */
        TREE,
        LIBRARY,
        PROPERTY,
        VARIABLE,
        /** A part of how the JVM was started, such as its release. */
        JVM,
        /** A process was started, which may have used anything that the build makes. */
        PROCESS,
        /** No input, but a part of the JVM's global state that the test left changed. */
        LEFT_CHANGED,
        /** No input, but a static counter or object, with a digest of the difference that the test made. */
        ALTERED,
        /** No input, but a statement that may have written to a database and was not rolled back. */
        DATABASE_WRITTEN,
        /** Not stored: the use of whatever a test may leave changed under a name that starts with this one. */
        STATE_USED,
        /** No input, but a file of the project that the test wrote or deleted. */
        WRITTEN,
        /** One of those that was gone when the test ended. */
        DELETED,
        /** A file of the project that was read after tests had made it. */
        READ_BACK,
        /** No input, but a service of the JDK that was used, such as the network. */
        SERVICE,
        /**
         * A class that the framework was given and found the test in, such as a suite. The digest is {@link #UNKNOWN}
         * if the run ended before the test had run in all of those.
         */
        ROOT;

        /** Whether its digest comes from how the test's JVM was started. */
        public boolean isOfLaunch() {
            return this == RESOURCE || this == LIBRARY || this == PROPERTY || this == VARIABLE || this == JVM;
        }
    }

    public TestInput {
        Objects.requireNonNull(kind, "kind");
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(digest, "digest");
    }

    public static TestInput of(Kind kind, String name) {
        return new TestInput(kind, name, "");
    }

    /** The inputs, without digests, of the tests that a change to this file can reach. */
    public static Stream<TestInput> usesOf(String file) {
        return Stream.of(
                of(Kind.FILE, file),
                of(Kind.PRESENCE, file),
                of(Kind.READ_BACK, file),
                of(Kind.DELETED, file),
                of(Kind.FOLDER, file.replaceFirst("/?[^/]*$", "")),
                of(Kind.RESOURCE, file.replaceFirst("^.*?classes/", "")));
    }

    /** Whether it is what a class's set-up or tear-down has altered, of which only the name is kept. */
    public boolean isAlteredBySetUp() {
        return kind == Kind.ALTERED && digest.isEmpty();
    }

    /** As in "property mode". */
    public String inWords() {
        String all = name.endsWith(ANY) ? name.substring(0, name.length() - 1) : null;
        return switch (kind) {
            case ENTERED, CLASS_FILE, DECLARATIONS, CLASS_HEAD, ROOT -> "class " + name;
            case LINE_NUMBERS -> "the line numbers of " + name;
            case RESOURCE -> "resource " + name;
            case PACKAGE -> name.isEmpty() ? "the top of the class path" : "package " + name.replace('/', '.');
            case FILE, PRESENCE, WRITTEN, DELETED, READ_BACK -> "file " + name;
            case FOLDER, TREE -> name.isEmpty() ? "the project's folder" : "folder " + name;
            case LIBRARY -> "library " + name;
            case PROPERTY -> all == null ? "property " + name : "the properties";
            case VARIABLE -> all == null || !all.isEmpty() ? "variable " + name : "the environment";
            case JVM, LEFT_CHANGED, ALTERED, DATABASE_WRITTEN, STATE_USED, SERVICE -> name;
            case PROCESS -> "what it can hand to a process";
        };
    }
}
