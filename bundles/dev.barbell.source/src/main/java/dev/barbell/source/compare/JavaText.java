package dev.barbell.source.compare;

import dev.barbell.model.change.Edit;
import dev.barbell.model.change.FileOutline;
import dev.barbell.model.program.Method;
import dev.barbell.model.recording.FileRole;
import dev.barbell.source.compiler.LombokAgent;
import dev.barbell.source.parse.AstNodes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.Annotation;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.ImportDeclaration;
import org.eclipse.jdt.core.dom.MethodDeclaration;

/** One version of a Java file, parsed. */
public final class JavaText {
    private final String path;
    private final Tokens tokens;
    private final CompilationUnit unit;

    public JavaText(String path, String text) {
        this.path = path;
        tokens = new Tokens(text);
        unit = parse(text);
    }

    static CompilationUnit parse(String text) {
        Map<String, String> options = new HashMap<>();
        JavaCore.setComplianceOptions(JavaCore.latestSupportedJavaVersion(), options);
        options.put(JavaCore.COMPILER_PB_ENABLE_PREVIEW_FEATURES, JavaCore.ENABLED);
        options.put(JavaCore.COMPILER_DOC_COMMENT_SUPPORT, JavaCore.DISABLED);
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setCompilerOptions(options);
        parser.setSource(text.toCharArray());
        return (CompilationUnit) LombokAgent.without(() -> parser.createAST(null));
    }

    public FileOutline outline(FileRole role) {
        return new OutlineReader(this).read(path, role);
    }

    /** Whether the two differ in comments and layout at most. */
    public boolean saysTheSameAs(JavaText other) {
        return tokens.all().equals(other.tokens.all());
    }

    /** What makes this version into a later one. A file that does not parse has changed as a whole. */
    public List<Edit> editsTo(JavaText later) {
        if (saysTheSameAs(later)) {
            return List.of();
        }
        return parses() && later.parses() && packageName().equals(later.packageName())
                ? new TypeDiff(this, later).edits()
                : List.of(wholeFile());
    }

    public Edit wholeFile() {
        return Edit.of(Edit.Kind.DECLARATION, nameOfFile(), "");
    }

    String nameOfFile() {
        return path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    }

    boolean parses() {
        return Arrays.stream(unit.getProblems()).noneMatch(IProblem::isError);
    }

    String packageName() {
        return unit.getPackage() == null ? "" : unit.getPackage().getName().getFullyQualifiedName();
    }

    Tokens tokens() {
        return tokens;
    }

    Imports imports() {
        return Imports.of(AstNodes.of(unit.imports(), ImportDeclaration.class));
    }

    List<AbstractTypeDeclaration> types() {
        return AstNodes.of(unit.types(), AbstractTypeDeclaration.class);
    }

    int line(int position) {
        return unit.getLineNumber(position);
    }

    static String nameOf(MethodDeclaration method) {
        return method.isConstructor() ? Method.CONSTRUCTOR : method.getName().getIdentifier();
    }

    static List<Annotation> annotationsOf(BodyDeclaration member) {
        return AstNodes.of(member.modifiers(), ASTNode.class).stream()
                .filter(Annotation.class::isInstance)
                .map(Annotation.class::cast)
                .toList();
    }
}
