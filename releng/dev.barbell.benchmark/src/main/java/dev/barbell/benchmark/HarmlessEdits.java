package dev.barbell.benchmark;

import dev.barbell.model.program.Program;
import dev.barbell.model.recording.Recording;
import dev.barbell.source.parse.AstNodes;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.ConstructorInvocation;
import org.eclipse.jdt.core.dom.Expression;
import org.eclipse.jdt.core.dom.IfStatement;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.Statement;
import org.eclipse.jdt.core.dom.SuperConstructorInvocation;
import org.roaringbitmap.RoaringBitmap;

/** Edits methods that tests run, without changing what they do, and keeps every line's number. */
record HarmlessEdits(Path project, Charset charset, List<Program.Place> covered) {
    static final int METHODS = 20;

    static HarmlessEdits of(Path project, Charset charset, Recording recording) {
        RoaringBitmap moved = new RoaringBitmap();
        recording.tests().forEach(test -> test.coverage().traces().forEach(trace -> moved.or(trace.moved())));
        Program program = recording.program();
        return new HarmlessEdits(
                project,
                charset,
                program.places().stream()
                        .filter(place -> place.body()
                                        .key()
                                        .equals(program.methods()
                                                .get(place.method())
                                                .key())
                                && moved.contains(place.firstCounter()))
                        .toList());
    }

    /** In files other than {@code spared}. */
    void make(long seed, Path spared, Edits edits) throws IOException {
        Random random = new Random(seed);
        List<Program.Place> shuffled = new ArrayList<>(covered);
        Collections.shuffle(shuffled, random);
        int made = 0;
        for (Iterator<Program.Place> next = shuffled.iterator(); made < METHODS && next.hasNext(); ) {
            Program.Place place = next.next();
            Path file = project.resolve(place.file().path());
            Optional<String> edited = file.equals(spared)
                    ? Optional.empty()
                    : edit(Files.readString(file, charset), place.body().line(), random);
            if (edited.isPresent()) {
                edits.write(file, edited.get().getBytes(charset));
                made++;
            }
        }
    }

    /** Adds a statement to the method that is named on a line, or negates one of its conditions twice. */
    static Optional<String> edit(String text, int line, Random random) {
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        Map<String, String> options = new HashMap<>();
        JavaCore.setComplianceOptions(JavaCore.VERSION_17, options);
        parser.setCompilerOptions(options);
        parser.setSource(text.toCharArray());
        CompilationUnit unit = (CompilationUnit) parser.createAST(null);
        List<Statement> statements = AstNodes.find(
                        unit,
                        MethodDeclaration.class,
                        method -> unit.getLineNumber(AstNodes.start(method.getName())) == line)
                .stream()
                .flatMap(method -> AstNodes.find(method, Statement.class, HarmlessEdits::canFollowAnother).stream())
                .toList();
        List<Expression> conditions = statements.stream()
                .filter(IfStatement.class::isInstance)
                .map(choice -> ((IfStatement) choice).getExpression())
                .toList();
        StringBuilder edited = new StringBuilder(text);
        if (!conditions.isEmpty() && random.nextBoolean()) {
            Expression condition = conditions.get(random.nextInt(conditions.size()));
            return Optional.of(edited.insert(AstNodes.end(condition), "))")
                    .insert(AstNodes.start(condition), "!(!(")
                    .toString());
        }
        return statements.isEmpty()
                ? Optional.empty()
                : Optional.of(edited.insert(
                                AstNodes.start(statements.get(random.nextInt(statements.size()))),
                                "Thread.currentThread(); ")
                        .toString());
    }

    private static boolean canFollowAnother(Statement statement) {
        return statement.getParent() instanceof Block
                && !(statement instanceof ConstructorInvocation || statement instanceof SuperConstructorInvocation);
    }
}
