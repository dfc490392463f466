package dev.barbell.maven.extension;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The build, as the extension or Gradle describes it in JSON: with absolute paths and no expressions. */
public final class BuildDescription {
    /** The property that names the file to write. */
    public static final String FILE_PROPERTY = "barbell.description";

    /** The property that names the folder of core's TestStep. */
    public static final String STEP_PROPERTY = "barbell.step";

    /**
     * The property that names a folder. Only the modules in it have their tests run, and only they and what they need
     * are built.
     */
    public static final String FOLDER_PROPERTY = "barbell.folder";

    /** Names a folder with the three files below, and so asks Maven to pause before the test phase. */
    public static final String PAUSE_PROPERTY = "barbell.pause";

    /** Maven makes it once it has compiled. */
    public static final String PAUSED_FILE = "paused";

    /** Barbell holds its lock for as long as Maven is to wait. */
    public static final String LOCK_FILE = "lock";

    /** Has the value for {@link #STEP_PROPERTY}, if the tests are to run. */
    public static final String STEP_FILE = "step";

    public String localRepository = "";
    public List<String> settingsFiles = new ArrayList<>();

    /** Whether a module has Failsafe's tests, and the build is not to come as far as those. */
    public boolean leavesOutFailsafe;

    public List<Module> modules = new ArrayList<>();

    public static final class Module {
        public String name = "";
        public String folder = "";
        public String buildFolder = "";

        /** That of the Java classes comes first. */
        public List<String> classes = new ArrayList<>();

        public List<String> testClasses = new ArrayList<>();
        public List<String> testClassPath = new ArrayList<>();
        public List<String> sourceFolders = new ArrayList<>();
        public List<String> testSourceFolders = new ArrayList<>();
        public List<String> resourceFolders = new ArrayList<>();

        /** Its own and its parents'. */
        public List<String> poms = new ArrayList<>();

        public Compilation mainCompilation = Compilation.BY_THE_BUILD;
        public Compilation testCompilation = Compilation.BY_THE_BUILD;

        public @Nullable String javaModule;
        public Compiler compiler = new Compiler();
        public Compiler testCompiler = new Compiler();

        /** Further runs of javac, as for a multi-release jar. */
        public List<Compiler> otherCompilers = new ArrayList<>();
    }

    /** What makes the classes of a module's main code, or of its tests. */
    public enum Compilation {
        /** One run of javac on all the source folders, and nothing else. */
        PLAIN,
        /** Several runs, or one on some files. A plug-in may also describe what the classes declare and use. */
        IN_PARTS,
        /** Another plug-in may write classes. */
        BY_THE_BUILD
    }

    /** The defaults are for a module that some other plug-in compiles. */
    public static final class Compiler {
        public String javaHome = System.getProperty("java.home");
        public String encoding = "UTF-8";
        public String level = System.getProperty("java.specification.version");
        public List<String> options = new ArrayList<>();
        public List<String> classPath = new ArrayList<>();
        public List<String> modulePath = new ArrayList<>();

        /** Whether it compiles the tests. */
        public boolean ofTests;

        /** Empty for the module's own. */
        public List<String> sourceFolders = new ArrayList<>();

        /** Ant's patterns, within a source folder. */
        public List<String> includes = new ArrayList<>();

        public List<String> excludes = new ArrayList<>();
        public boolean writesElsewhere;

        public boolean isUsual() {
            return sourceFolders.isEmpty() && includes.isEmpty() && !writesElsewhere;
        }
    }
}
