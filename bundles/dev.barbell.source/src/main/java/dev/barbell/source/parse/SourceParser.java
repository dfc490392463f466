package dev.barbell.source.parse;

import dev.barbell.model.program.SourceFile;
import dev.barbell.source.compiler.Language;
import dev.barbell.source.compiler.LombokAgent;
import dev.barbell.source.compiler.SourceSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.FileASTRequestor;

/**
 * Parses one module with bindings. Other modules are seen through their classes.
 *
 * @param compiled gives the class file that the module's own build made, by binary name
 * @param projectClasses the binary names of all modules' classes
 */
public record SourceParser(
        Path root, SourceSet set, Function<String, Optional<byte[]>> compiled, Set<String> projectClasses) {
    private static final Set<String> WITHOUT_CODE = Set.of("module-info.java", "package-info.java");

    /** Returns the files sorted by path. JDT reads them from {@code scratch}, so that it sees exactly our text. */
    public List<ParsedFile> parse(Path scratch, Runnable afterEach) throws IOException {
        return parse(scratch, afterEach, (file, tree) -> {
            try {
                scan(file, tree);
                return file;
            } catch (RuntimeException e) {
                return file.unread("Barbell failed to read it (" + e + ")");
            }
        });
    }

    /** Hands out the tree of each file that has no syntax error, and puts in no probes. */
    public void forEachUnit(Path scratch, Runnable afterEach, Consumer<ResolvedUnit> reader) throws IOException {
        parse(scratch, afterEach, (file, tree) -> {
            if (syntaxErrorIn(tree).isEmpty()) {
                reader.accept(new ResolvedUnit(
                        file.path(),
                        file.pathInFolder(),
                        file.source(),
                        tree,
                        new Bindings(projectClasses),
                        language()));
            }
            return file;
        });
    }

    private List<ParsedFile> parse(
            Path scratch, Runnable afterEach, BiFunction<ParsedFile, CompilationUnit, ParsedFile> reader)
            throws IOException {
        Map<String, ParsedFile> files = new TreeMap<>();
        for (SourceSet.Input input : set.files()) {
            if (WITHOUT_CODE.contains(input.file().getFileName().toString())) {
                afterEach.run();
                continue;
            }
            ParsedFile file = read(input);
            Path copy = scratch.resolve(file.pathInFolder());
            Files.createDirectories(copy.getParent());
            Files.writeString(copy, file.source().text());
            files.put(copy.toString(), file);
        }
        if (files.isEmpty()) {
            return List.of();
        }
        boolean needsVar =
                files.values().stream().anyMatch(file -> file.source().isReworded());
        ASTParser parser = newParser(
                needsVar && language().level() < 10
                        ? JavaCore.VERSION_10
                        : language().compliance());
        parser.setResolveBindings(true);
        parser.setBindingsRecovery(true);
        String[] classPath = Stream.concat(language().systemLibraries().stream(), set.ownClassPath().stream())
                .filter(Files::exists)
                .map(Path::toString)
                .toArray(String[]::new);
        parser.setEnvironment(classPath, new String[0], new String[0], false);
        return LombokAgent.without(() -> {
            parser.createASTs(
                    files.keySet().toArray(String[]::new),
                    Collections.nCopies(files.size(), "UTF-8").toArray(String[]::new),
                    new String[0],
                    new FileASTRequestor() {
                        @Override
                        public void acceptAST(String path, CompilationUnit unit) {
                            files.put(path, reader.apply(Objects.requireNonNull(files.get(path)), unit));
                            afterEach.run();
                        }
                    },
                    null);
            return List.copyOf(files.values());
        });
    }

    private ParsedFile read(SourceSet.Input input) throws IOException {
        String text = new String(Files.readAllBytes(input.file()), input.charset())
                .replaceFirst("\\A\uFEFF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        SourceText source = SourceText.of(text);
        if (text.contains("lombok")) {
            ASTParser parser = newParser(language().compliance());
            parser.setSource(text.toCharArray());
            source = new GeneratedMembers(compiled)
                    .addTo(text, (CompilationUnit) LombokAgent.without(() -> parser.createAST(null)));
        }
        return new ParsedFile(
                set.module(),
                input.pathIn(root),
                input.folder().relativize(input.file()),
                SourceFile.digestOf(text),
                source);
    }

    private void scan(ParsedFile file, CompilationUnit unit) {
        Optional<IProblem> syntaxError = syntaxErrorIn(unit);
        if (syntaxError.isPresent()) {
            file.exclude(ProbeExclusion.ofFile("JDT cannot parse line "
                    + syntaxError.get().getSourceLineNumber() + ": "
                    + syntaxError.get().getMessage()));
            return;
        }
        FileScan scan = new FileScan(file, unit, new Bindings(projectClasses), language());
        for (AbstractTypeDeclaration type : AstNodes.of(unit.types(), AbstractTypeDeclaration.class)) {
            if (type.resolveBinding() != null) {
                file.addTopLevelType(Bindings.nameOf(type.resolveBinding()));
                new TypeScanner(scan, null).scan(type);
            }
        }
        file.finish(unit.getPackage() == null ? 0 : AstNodes.end(unit.getPackage()));
    }

    private static Optional<IProblem> syntaxErrorIn(CompilationUnit unit) {
        return Arrays.stream(unit.getProblems())
                .filter(problem -> problem.isError() && (problem.getID() & IProblem.Syntax) != 0)
                .findFirst();
    }

    private Language language() {
        return set.compiler().language();
    }

    private ASTParser newParser(String compliance) {
        Map<String, String> options = new HashMap<>();
        JavaCore.setComplianceOptions(compliance, options);
        options.put(
                JavaCore.COMPILER_PB_ENABLE_PREVIEW_FEATURES,
                language().preview() ? JavaCore.ENABLED : JavaCore.DISABLED);
        options.put(JavaCore.COMPILER_DOC_COMMENT_SUPPORT, JavaCore.DISABLED);
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setCompilerOptions(options);
        return parser;
    }
}
