package dev.barbell.runner;

import dev.barbell.agent.ReportSender;
import dev.barbell.protocol.NodeKind;
import dev.barbell.protocol.Report;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Runs a program's {@code main} as one test case. Its arguments are the file for the events, the class, and the
 * program's own. The case ends with the JVM, so {@code System.exit} and threads that outlive {@code main} are part of
 * it.
 */
public final class ProgramMain {
    private ProgramMain() {}

    public static void main(String[] args) throws Throwable {

        ReportSender events = new ReportSender(
                new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(Paths.get(args[0])))));
        Method main;
        try {
            main = Class.forName(args[1], false, ClassLoader.getSystemClassLoader())
                    .getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers())) {
                throw new NoSuchMethodException(args[1] + ".main is not static");
            }
            main.setAccessible(true);
        } catch (ReflectiveOperationException | LinkageError | RuntimeException e) {
            events.broken(e);
            return;
        }
        AtomicReference<Throwable> uncaught = new AtomicReference<>();
        int node = events.start(Report.NO_NODE, NodeKind.INVOCATION, "", Collections.singleton(args[1]), "main");
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> events.finishForOwner(
                        node,
                        uncaught.get() == null ? Report.Finished.Ending.PASSED : Report.Finished.Ending.FAILED,
                        uncaught.get())));
        try {
            main.invoke(null, (Object) Arrays.copyOfRange(args, 2, args.length));
        } catch (InvocationTargetException e) {
            uncaught.set(e.getCause());
            throw e.getCause();
        }
    }
}
