package dev.barbell.maven.extension;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the extension, or Gradle, tells the command line, as JSON. All paths are absolute and all expressions are
 * evaluated.
 */
public final class BuildDescription {
    /** The property that names the file to write. */
    public static final String FILE_PROPERTY = "barbell.description";

    /** The property that asks for Failsafe's tests too. */
    public static final String FAILSAFE_PROPERTY = "barbell.failsafe";

    public String localRepository = "";
    public List<Module> modules = new ArrayList<>();

    public static final class Module {
        public String groupId = "";
        public String artifactId = "";
        public String folder = "";
        public String buildFolder = "";
        public String classes = "";
        public String testClasses = "";
        public List<String> sourceFolders = new ArrayList<>();
        public List<String> testSourceFolders = new ArrayList<>();
        public List<String> resourceFolders = new ArrayList<>();

        /** Its own and its parents'. */
        public List<String> poms = new ArrayList<>();

        /** Whether the classes are just what one run of javac on each kind of source folder makes. */
        public boolean plainlyCompiled;

        public @Nullable String javaModule;
        public Compiler compiler = new Compiler();
        public Compiler testCompiler = new Compiler();
        public @Nullable Surefire surefire;

        /** Absent unless integration tests are asked for. */
        public @Nullable Surefire failsafe;

        /** The names of further executions or tasks that run tests. */
        public List<String> otherTestRuns = new ArrayList<>();

        public boolean hasFailsafe;
    }

    public static final class Compiler {
        public String javaHome = "";
        public String encoding = "";
        public String level = "";
        public List<String> options = new ArrayList<>();
        public List<String> classPath = new ArrayList<>();
        public List<String> modulePath = new ArrayList<>();
    }

    public static final class Surefire {
        public String javaHome = "";
        public String workingFolder = "";
        public String testClasses = "";
        public List<String> jvmArguments = new ArrayList<>();
        public List<String> classPath = new ArrayList<>();

        /** The entries of the class path that go on the module path instead. */
        public List<String> modulePath = new ArrayList<>();

        public @Nullable String testModule;
        public Map<String, String> systemProperties = new LinkedHashMap<>();
        public Map<String, String> environment = new LinkedHashMap<>();
        public Map<String, String> junitParameters = new LinkedHashMap<>();
        public List<String> includes = new ArrayList<>();
        public List<String> excludes = new ArrayList<>();
        public List<String> groups = new ArrayList<>();
        public List<String> excludedGroups = new ArrayList<>();
        public List<String> engines = new ArrayList<>();
        public List<String> excludedEngines = new ArrayList<>();
        public String runOrder = "";
        public int reruns;
        public int forks;
        public boolean reuseForks;
    }
}
