package dev.barbell.agent;

import dev.barbell.protocol.Interval.Used;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Tells which tests use a database through JDBC, and which send a statement that may write and is not rolled back. */
public final class DatabaseUse {
    private static final String NAME = "a database";
    private static final UsedInput USE = new UsedInput(Used.Kind.STATE_USED, NAME);
    private static final UsedInput WRITE = new UsedInput(Used.Kind.DATABASE_WRITTEN, NAME);
    private static final Pattern WRITING = Pattern.compile("execute(Large)?(Update|Batch)?");
    private static final AtomicBoolean UNCOMMITTED = new AtomicBoolean();

    private DatabaseUse() {}

    /** {@code interfaces} are those that the method's class names itself. */
    static MethodVisitor around(MethodVisitor next, List<String> interfaces, String method, String descriptor) {
        if (method.startsWith("execute") && interfaces.stream().anyMatch(name -> name.endsWith("Statement"))) {
            return call(next, WRITING.matcher(method).matches() ? "write" : "read");
        }
        // What was sent before a transaction begins has committed by itself.
        boolean commits = method.equals("commit") || method.equals("setAutoCommit");
        boolean rollsBack = method.equals("rollback") && descriptor.equals("()V");
        return (commits || rollsBack) && interfaces.stream().anyMatch(name -> name.endsWith("Connection"))
                ? call(next, commits ? "commit" : "rollback")
                : next;
    }

    private static MethodVisitor call(MethodVisitor next, String probe) {
        return MethodRewriter.atEntry(
                next,
                code -> code.visitMethodInsn(
                        Opcodes.INVOKESTATIC, Type.getInternalName(DatabaseUse.class), probe, "()V", false));
    }

    public static void read() {
        if (!StateChanges.isSharedWork()) {
            InputLog.add(USE);
        }
    }

    public static void write() {
        if (!StateChanges.isSharedWork()) {
            InputLog.add(USE);
            UNCOMMITTED.set(true);
        }
    }

    /** Also for the end of an interval, as most connections commit each statement by themselves. */
    public static void commit() {
        if (UNCOMMITTED.getAndSet(false)) {
            InputLog.add(WRITE);
        }
    }

    public static void rollback() {
        UNCOMMITTED.set(false);
    }
}
