package dev.barbell.agent;

import java.util.regex.Pattern;

/** A method of the JDK through which code reads, writes or changes something outside itself. */
enum JdkHook {
    WRITE_STREAM("java/io/FileOutputStream", "<init>\\(Ljava/io/File;Z\\).*", 1, 2),
    CREATE_FILE("java/io/File", "createNewFile\\(.*", 0, 0),
    RENAME("java/io/File", "renameTo\\(.*", 0, 1),
    OPEN_RANDOM("java/io/RandomAccessFile", "<init>\\(Ljava/io/File;Ljava/lang/String;\\).*", 1, 2),
    OPEN_CHANNEL(JdkHook.PROVIDER, "new\\w*Channel\\(Ljava/nio/file/Path;Ljava/util/Set;.*", 1, 2),
    MOVE(JdkHook.PROVIDER, "move\\(.*", 1, 2),
    COPY(JdkHook.PROVIDER, "copy\\(.*", 1, 2),
    DELETE_FILE("java/io/File", "delete\\(.*", 0, 0),
    DELETE_PATH(JdkHook.PROVIDER, "implDelete\\(.*", 1, 1),
    MAKE_FOLDER("java/io/File", "mkdir\\(.*", 0, 0),
    MAKE_DIRECTORY(JdkHook.PROVIDER, "createDirectory\\(.*", 1, 1),
    READ_STREAM("java/io/FileInputStream", "<init>\\(Ljava/io/File;\\).*", 1, 1),
    FILE_ATTRIBUTES("java/io/File", "(length|lastModified)\\(.*", 0, 0),
    PATH_ATTRIBUTES(JdkHook.PROVIDER, "(readAttributes|readSymbolicLink)\\(Ljava/nio/file/Path;.*", 1, 1),
    LINK(JdkHook.PROVIDER, "create(Symbolic)?Link\\(.*", 2, 2),
    REAL_PATH("sun/nio/fs/UnixPath sun/nio/fs/WindowsPath", "toRealPath\\(.*", 0, 0),
    CLASS_RESOURCE("java/lang/ClassLoader", "getResource\\(.*", 1, 1),
    FILE_PRESENCE("java/io/File", "(exists|isFile|isDirectory|can(Read|Execute))\\(.*", 0, 0),
    PATH_PRESENCE(
            JdkHook.PROVIDER,
            "(checkAccess|exists|is(Directory|RegularFile|Readable|Executable)|readAttributesIfExists)\\(Ljava/nio/file/Path;.*",
            1,
            1),
    LIST_FILES("java/io/File", "list(Files)?\\(.*", 0, 0),
    LIST_PATHS(JdkHook.PROVIDER, "newDirectoryStream\\(.*", 1, 1),
    LIST_ARCHIVE("java/util/zip/ZipFile java/util/jar/JarFile", "(entries|stream)\\(\\).*", 0, 0),
    PROPERTY("java/lang/System", "getProperty\\(.*", 0, 0),
    PROPERTIES("java/lang/System", "getProperties\\(.*", JdkHook.NONE, JdkHook.NONE),
    SET_PROPERTY("java/lang/System", "(setProperty|clearProperty|setProperties)\\(.*", 0, 0),
    VARIABLE("java/lang/System", "getenv\\(L.*", 0, 0),
    VARIABLES(
            "java/lang/ProcessEnvironment$StringEntrySet java/lang/ProcessEnvironment$StringKeySet java/lang/ProcessEnvironment$StringValues"
                    + " java/lang/ProcessEnvironment$CheckedEntrySet java/lang/ProcessEnvironment$CheckedKeySet java/lang/ProcessEnvironment$CheckedValues",
            "(iterator|contains)\\(.*",
            JdkHook.NONE,
            JdkHook.NONE),
    PROPERTY_IN_MAP("java/util/Properties", "(get|containsKey|getProperty)\\(.*", 0, 1),
    VARIABLE_IN_MAP(
            "java/lang/ProcessEnvironment java/lang/ProcessEnvironment$StringEnvironment",
            "(get|containsKey)\\(.*",
            1,
            1),
    SET_LOCALE("java/util/Locale", "setDefault\\(.*", JdkHook.NONE, JdkHook.NONE),
    SET_TIME_ZONE("java/util/TimeZone", "setDefault\\(.*", JdkHook.NONE, JdkHook.NONE),
    RESOURCE_BUNDLE("java/util/ResourceBundle", "getBundleImpl\\(.*", JdkHook.NONE, JdkHook.NONE),
    NETWORK(
            "java/net/Socket java/net/ServerSocket java/net/DatagramSocket sun/nio/ch/SocketChannelImpl sun/nio/ch/ServerSocketChannelImpl",
            "(connect|bind)\\(.*",
            JdkHook.NONE,
            JdkHook.NONE),
    SERIALIZATION("java/io/ObjectOutputStream java/io/ObjectInputStream", "<init>\\(L.*", JdkHook.NONE, JdkHook.NONE),
    XML(
            "javax/xml/parsers/FactoryFinder javax/xml/transform/FactoryFinder javax/xml/stream/FactoryFinder",
            "find\\(.*",
            JdkHook.NONE,
            JdkHook.NONE),
    PROCESS("java/lang/ProcessBuilder", "start(Pipeline)?\\(.*", JdkHook.NONE, JdkHook.NONE),
    REFLECT(
            "java/lang/Class",
            "(privateGet(Declared|Public)\\w+|annotationData|getEnumConstantsShared|enumConstantDirectory|getRecordComponents|getDeclaredClasses|getPermittedSubclasses)\\(.*",
            0,
            0),
    LINE_NUMBER("java/lang/StackTraceElement", "(getLineNumber|toString)\\(.*", 0, 0),
    CLASS_BY_NAME("java/lang/Class", "forName\\(Ljava/lang/String;(Z.*|\\).*)", 0, 0),
    CLASS_NOT_FOUND("java/lang/ClassNotFoundException", "<init>\\(Ljava/lang/String;.*", 1, 1);

    /** Stands for the classes of the default file system's provider, which differ between systems. */
    static final String PROVIDER = "provider";

    static final int NONE = -1;

    /** With spaces between them. */
    final String classes;

    /** For a name and a descriptor. */
    final Pattern method;

    /** The slots of the two values that the hook passes on. */
    final int first;

    final int second;

    JdkHook(String classes, String method, int first, int second) {
        this.classes = classes;
        this.method = Pattern.compile(method);
        this.first = first;
        this.second = second;
    }

    /** A run without probes must still tell what the tests write, and what they leave changed. */
    boolean needsNoProbes() {
        return mayWrite() || changesState();
    }

    boolean changesState() {
        return this == SET_PROPERTY || this == SET_LOCALE || this == SET_TIME_ZONE;
    }

    boolean mayWrite() {
        return compareTo(COPY) <= 0;
    }
}
