package dev.barbell.agent;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Counts the JDBC statements that may write and are not rolled back, as a measure of what a test leaves in a database.
 */
public final class Databases {
    private static final Pattern WRITING = Pattern.compile("execute(Large)?(Update|Batch)?");
    private static final AtomicLong UNCOMMITTED = new AtomicLong();

    private Databases() {}

    /**
     * {@code interfaces} are those that the method's class names itself. A pool's wrappers count once more, in every
     * run alike.
     */
    static MethodVisitor around(MethodVisitor next, List<String> interfaces, String method, String descriptor) {
        if (method.startsWith("execute")
                && WRITING.matcher(method).matches()
                && interfaces.stream().anyMatch(name -> name.endsWith("Statement"))) {
            return call(next, "write");
        }
        boolean endsTransaction = descriptor.equals("()V") && (method.equals("commit") || method.equals("rollback"));
        return endsTransaction && interfaces.stream().anyMatch(name -> name.endsWith("Connection"))
                ? call(next, method)
                : next;
    }

    private static MethodVisitor call(MethodVisitor next, String probe) {
        return MethodRewriter.atEntry(
                next,
                code -> code.visitMethodInsn(
                        Opcodes.INVOKESTATIC, Type.getInternalName(Databases.class), probe, "()V", false));
    }

    public static void write() {
        if (!Alterations.isSharedWork()) {
            UNCOMMITTED.incrementAndGet();
        }
    }

    /** Also for the end of a stretch, as most connections commit each statement by themselves. */
    public static void commit() {
        long statements = UNCOMMITTED.getAndSet(0);
        if (statements > 0) {
            Alterations.add("a database", statements);
        }
    }

    public static void rollback() {
        UNCOMMITTED.set(0);
    }
}
