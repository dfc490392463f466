package dev.barbell.agent;

import dev.barbell.protocol.Interval.Reliance;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Follows the applications that Spring and Quarkus start for one test and keep for others. Such a context may keep all
 * that is read in it, and the result of any code that runs while it makes a bean or fills a cache.
 */
public final class SharedContexts {
    private static final String SPRING = "org/springframework/";
    private static final Set<SharedState> IN_USE = new HashSet<>();
    private static volatile boolean inSpring;
    private static volatile boolean isStarting;
    private static boolean hasGrown;

    private SharedContexts() {}

    /** Whether Spring has been asked for a context in this test class. */
    static boolean isInSpringContext() {
        return inSpring;
    }

    /** Whether Spring has been asked for a context, and has not answered yet. */
    static boolean isStarting() {
        return isStarting;
    }

    static MethodVisitor around(MethodVisitor next, String className, String method) {
        if (method.equals("loadContext")
                && className.equals(SPRING + "test/context/cache/DefaultCacheAwareContextLoaderDelegate")) {
            return MethodRewriter.atEntry(
                    MethodRewriter.atReturn(next, code -> {
                        code.visitInsn(Opcodes.DUP);
                        call(code, "use", "(Ljava/lang/Object;)V");
                    }),
                    code -> call(code, "enterSpring", "()V"));
        } else if (method.equals("beforeAll") && className.equals("io/quarkus/test/junit/QuarkusTestExtension")) {
            return MethodRewriter.atEntry(next, code -> {
                code.visitLdcInsn(className);
                call(code, "use", "(Ljava/lang/Object;)V");
            });
        }
        boolean grows = (method.equals("addSingleton")
                        && className.equals(SPRING + "beans/factory/support/DefaultSingletonBeanRegistry"))
                || (method.equals("toStoreValue") && className.startsWith(SPRING + "cache/"));
        return grows ? MethodRewriter.atEntry(next, code -> call(code, "grow", "()V")) : next;
    }

    private static void call(MethodVisitor code, String method, String descriptor) {
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC, Type.getInternalName(SharedContexts.class), method, descriptor, false);
    }

    public static void enterSpring() {
        inSpring = true;
        isStarting = true;
    }

    public static void use(Object context) {
        isStarting = false;
        synchronized (InputLog.LOCK) {
            SharedState state = CacheProbes.stateOf(context);
            hasGrown |= state.work.isEmpty();
            InputLog.relyOn(state);
            IN_USE.add(state);
        }
    }

    public static void grow() {
        synchronized (InputLog.LOCK) {
            hasGrown = true;
        }
    }

    static void endInterval() {
        synchronized (InputLog.LOCK) {
            for (SharedState context : IN_USE) {
                InputLog.relyOn(context);
                InputLog.change(context, hasGrown ? Reliance.Scope.ALL : Reliance.Scope.INPUTS, "");
            }
            hasGrown = false;
        }
    }

    /** A test need not ask for its context again once its instance has it. */
    static void endClass() {
        synchronized (InputLog.LOCK) {
            IN_USE.clear();
            inSpring = false;
            isStarting = false;
        }
    }
}
