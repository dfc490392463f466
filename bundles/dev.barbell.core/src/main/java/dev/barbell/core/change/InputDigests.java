package dev.barbell.core.change;

import com.google.common.base.Suppliers;
import dev.barbell.core.jvm.RunContext;
import dev.barbell.core.project.SourceFiles;
import dev.barbell.core.project.TestJvm;
import dev.barbell.core.store.AllowedPaths;
import dev.barbell.core.store.Store;
import dev.barbell.model.recording.InputDependency;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Turns what the agent has seen tests use into inputs that can be stored, with today's digests. */
public final class InputDigests {
    private static final Path TEMPORARY = Path.of(System.getProperty("java.io.tmpdir"));

    private static final InputDependency OF_EVERY_TEST = InputDependency.on(LaunchDigests.ofEveryTest());

    private record InSuite(InputDependency seen, SuiteId suite) {}

    private final Store store;
    private final Path root;
    private final Path top;
    private final List<Path> barbellsOwn;
    private final List<Path> outputs;
    private final UnaryOperator<String> portable;
    private final FileNames names;
    private final FileDigests files;
    private final String salt;
    private final Map<SuiteId, LaunchDigests> launches = new HashMap<>();
    private final Map<SuiteId, Long> launchTimes = new HashMap<>();
    private final Map<Path, LibraryDigests.Contents> libraries = new HashMap<>();
    private final Map<InSuite, InputDependency> resolved = new HashMap<>();
    private final Map<SuiteId, Map<TestInput, List<TestInput>>> resolvedInputs = new HashMap<>();
    private final Set<String> outside = new TreeSet<>();

    public InputDigests(RunContext context) {
        store = context.store();
        root = context.root();
        top = context.topFolder();
        barbellsOwn = List.of(context.scratch(), context.jars().runner().resolveSibling(""));
        outputs = BuildOutputs.foldersOf(context.project());
        UnaryOperator<String> relative = context.portable();
        portable = text -> relative.apply(text).replace(System.getProperty("user.home") + File.separator, "~/");
        names = new FileNames(root);
        files = new FileDigests(root, context.settings());
        salt = Digests.saltFor(root);
    }

    /** Says how a suite's JVM is started, before any of its tests is resolved. */
    public void launched(SuiteId suite, TestJvm jvm) {
        List<Path> paths = jvm.bothPaths().stream()
                .map(InputDigests::real)
                .filter(path -> !outputs.contains(path))
                .toList();
        launches.put(
                suite,
                new LaunchDigests(
                        jvm,
                        portable,
                        Suppliers.memoize(() -> new LibraryDigests(
                                paths, path -> libraries.computeIfAbsent(path, LibraryDigests.Contents::of)))));
        launchTimes.put(suite, System.currentTimeMillis());
    }

    /** By suite. */
    public Map<SuiteId, LaunchDigests> launches() {
        return Map.copyOf(launches);
    }

    /** The class loader follows links. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            return path.normalize();
        }
    }

    /** A test's own come first, and how its JVM was started last. */
    public List<InputDependency> resolve(List<InputDependency> seen, SuiteId suite) {
        Stream<InputDependency> all = Stream.concat(seen.stream(), Stream.of(OF_EVERY_TEST))
                .map(each -> resolved.computeIfAbsent(new InSuite(each, suite), this::resolve));
        List<InputDependency> distinct = all.distinct().toList();
        return Stream.concat(
                        distinct.stream().limit(1), distinct.stream().skip(1).filter(each -> !each.isEmpty()))
                .toList();
    }

    private InputDependency resolve(InSuite dependency) {
        Map<TestInput, List<TestInput>> known =
                resolvedInputs.computeIfAbsent(dependency.suite(), suite -> new HashMap<>());
        return new InputDependency(
                dependency.seen().code(),
                dependency.seen().inputs().stream()
                        .flatMap(input ->
                                known.computeIfAbsent(input, key -> resolve(input, dependency.suite())).stream())
                        .toList());
    }

    private List<TestInput> resolve(TestInput seen, SuiteId suite) {
        return switch (seen.kind()) {
            case ENTERED, DECLARATIONS, LINE_NUMBERS, LEFT_CHANGED, ALTERED, DATABASE_WRITTEN, ROOT, SERVICE ->
                List.of(seen);
            case STATE_USED -> List.of();
            case WRITTEN, DELETED, READ_BACK ->
                List.of(TestInput.of(
                        seen.kind(), names.nameOf(Path.of(seen.name()).normalize())));
            case RESOURCE, PROPERTY, VARIABLE, JVM -> List.of(ofLaunch(seen.kind(), seen.name(), suite));
            case PROCESS ->
                List.of(
                        seen,
                        ofFile(TestInput.Kind.TREE, top, suite),
                        ofLaunch(TestInput.Kind.JVM, LaunchDigests.CLASS_PATH, suite));
            default -> {
                try {
                    yield ofPath(seen.kind(), Path.of(seen.name()).normalize(), suite).stream()
                            .toList();
                } catch (InvalidPathException noFileOfThisSystem) {
                    yield List.of();
                }
            }
        };
    }

    private TestInput ofLaunch(TestInput.Kind kind, String name, SuiteId suite) {
        LaunchDigests launch = launches.get(suite);
        return new TestInput(kind, name, launch == null ? TestInput.UNKNOWN : launch.of(kind, name, salt));
    }

    private Optional<TestInput> ofPath(TestInput.Kind kind, Path path, SuiteId suite) {
        if (kind == TestInput.Kind.FILE && Files.isDirectory(path)) {
            return ofPath(TestInput.Kind.PRESENCE, path, suite);
        }
        Optional<Path> output = outputs.stream().filter(path::startsWith).findFirst();
        if (output.isPresent()) {
            return kind == TestInput.Kind.LIBRARY
                    ? Optional.empty()
                    : Optional.of(ofOutput(kind, SourceFiles.relative(output.get(), path), suite));
        }
        Optional<String> library = Optional.ofNullable(launches.get(suite))
                .filter(launch -> kind == TestInput.Kind.LIBRARY || Files.isRegularFile(path))
                .flatMap(launch -> launch.libraries().of(real(path)));
        if (library.isPresent()) {
            return library.filter(digest -> kind != TestInput.Kind.PRESENCE)
                    .map(digest -> new TestInput(TestInput.Kind.LIBRARY, String.valueOf(path.getFileName()), digest));
        } else if (isNoInput(kind, path, suite)) {
            return Optional.empty();
        }
        return Optional.of(ofFile(
                switch (kind) {
                    case LIBRARY -> Files.isDirectory(path) ? TestInput.Kind.TREE : TestInput.Kind.FILE;
                    case CLASS_HEAD -> TestInput.Kind.FILE;
                    // A class loader of the test's own has opened it.
                    case PRESENCE -> path.toString().endsWith(".jar") ? TestInput.Kind.FILE : kind;
                    default -> kind;
                },
                path,
                suite));
    }

    private TestInput ofOutput(TestInput.Kind kind, String name, SuiteId suite) {
        if (kind == TestInput.Kind.FOLDER) {
            return TestInput.of(TestInput.Kind.PACKAGE, name);
        }
        return name.endsWith(BuildOutputs.CLASS)
                ? TestInput.of(
                        kind == TestInput.Kind.CLASS_HEAD ? kind : TestInput.Kind.CLASS_FILE,
                        BuildOutputs.classOf(name))
                : ofLaunch(TestInput.Kind.RESOURCE, name, suite);
    }

    /** Temporary files, and the folders that are there wherever the project is. */
    private boolean isNoInput(TestInput.Kind kind, Path path, SuiteId suite) {
        boolean temporary =
                path.startsWith(TEMPORARY) && !path.startsWith(top) && (!Files.exists(path) || isNew(path, suite));
        return temporary
                || barbellsOwn.stream().anyMatch(path::startsWith)
                || (kind == TestInput.Kind.PRESENCE && (root.startsWith(path) || TEMPORARY.startsWith(path)));
    }

    private boolean isNew(Path path, SuiteId suite) {
        return path.toFile().lastModified() > launchTimes.getOrDefault(suite, 0L);
    }

    private TestInput ofFile(TestInput.Kind kind, Path path, SuiteId suite) {
        String name = names.nameOf(path);
        if (kind != TestInput.Kind.PRESENCE && !path.startsWith(root)) {
            outside.add(names.relative(path));
        }
        // One that was saved while the tests ran may have been read in either version.
        return new TestInput(
                kind,
                name,
                kind == TestInput.Kind.FILE && isNew(path, suite) ? TestInput.UNKNOWN : files.of(kind, name));
    }

    /** Lets later commands read these tests' files outside the project. The caller holds the store's lock. */
    public void allowOutsideFiles() throws IOException {
        new AllowedPaths(store).extendTo(List.copyOf(outside));
    }
}
