package dev.barbell.source.compare;

import dev.barbell.source.parse.AstNodes;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.eclipse.jdt.core.dom.Block;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.Statement;

/** Where the statements of a Java text are. It needs no compiler, so it also serves a text that is being typed. */
public final class StatementLines {
    private final Set<Integer> starts = new TreeSet<>();
    private final Map<Integer, Integer> innermost = new HashMap<>();
    private final String packageName;

    public StatementLines(String text) {
        CompilationUnit unit = JavaText.parse(text);
        packageName =
                unit.getPackage() == null ? "" : unit.getPackage().getName().getFullyQualifiedName();
        for (Statement statement : AstNodes.find(unit, Statement.class, any -> true)) {
            int first = unit.getLineNumber(AstNodes.start(statement));
            int last = unit.getLineNumber(AstNodes.end(statement) - 1);
            if (AstNodes.isExecuted(statement)) {
                starts.add(first);
                IntStream.rangeClosed(first, last).forEach(line -> innermost.put(line, first));
            } else if (statement instanceof Block) {
                IntStream.rangeClosed(first + 1, last).forEach(innermost::remove);
            }
        }
    }

    public String packageName() {
        return packageName;
    }

    /** The lines on which one starts. */
    public Set<Integer> starts() {
        return starts;
    }

    /** The first line of the statement that goes on over this line, or else the line itself. */
    public int startOf(int line) {
        return innermost.getOrDefault(line, line);
    }
}
