package dev.barbell.agent;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.LambdaConversionException;
import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.net.Proxy;
import java.net.Socket;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/**
 * Loads and verifies JUnit's classes and Barbell's, without initializing any, so that none of their code runs. It also
 * has the JIT compile the code that adds probes and makes lambdas, which takes most of a test JVM's first second.
 */
final class Preloader {
    private static final Pattern JAR = Pattern.compile("(junit|opentest4j|dev\\.barbell\\.).*\\.jar");
    private static final String RUNNER_JAR = "dev.barbell.runner.jar";
    private static final Pattern CLASS = Pattern.compile("(org/junit|junit|org/opentest4j|dev/barbell)/.*\\.class");
    private static final int CLASSES_TO_REWRITE = 600;

    private final BooleanSupplier isWanted;
    private int loaded;

    /** It stops as soon as the JVM {@code isWanted}. */
    Preloader(BooleanSupplier isWanted) {
        this.isWanted = isWanted;
    }

    void run() {
        try (Socket loadsTheNetworkLibrary = new Socket(Proxy.NO_PROXY)) {
            loadsTheNetworkLibrary.setTcpNoDelay(true);
        } catch (IOException toldWhenTheRunnerConnects) {
            return;
        }
        List<String> path = Arrays.asList(System.getProperty("java.class.path").split(File.pathSeparator, -1));
        // The runner's jar is among the last, beside the agent's and the probes'.
        Stream<String> own = path.stream()
                .filter(entry -> entry.endsWith(RUNNER_JAR))
                .flatMap(runner -> Stream.of("agent", "probes")
                        .map(name -> new File(new File(runner).getParent(), "dev.barbell." + name + ".jar").getPath()));
        for (String entry : Stream.concat(own, path.stream()).distinct().collect(Collectors.toList())) {
            if (JAR.matcher(new File(entry).getName()).matches()) {
                try (ZipFile jar = new ZipFile(entry)) {
                    for (ZipEntry file : Collections.list(jar.entries())) {
                        if (CLASS.matcher(file.getName()).matches() && !isWanted.getAsBoolean()) {
                            preload(jar, file);
                        }
                    }
                } catch (IOException | ReflectiveOperationException | LambdaConversionException e) {
                    // The run loads the rest, and tells what is wrong with it.
                }
            }
        }
    }

    private void preload(ZipFile jar, ZipEntry file)
            throws IOException, ReflectiveOperationException, LambdaConversionException {
        String name =
                file.getName().substring(0, file.getName().lastIndexOf('.')).replace('/', '.');
        try {
            // The JVM verifies a class before it lists its members.
            if (Class.forName(name, false, ClassLoader.getSystemClassLoader()).getDeclaredConstructors().length == 0) {
                return;
            }
        } catch (LinkageError needsAnOptionalLibrary) {
            return;
        }
        if (++loaded < CLASSES_TO_REWRITE) {
            try (InputStream bytes = jar.getInputStream(file)) {
                ClassNode type = new ClassNode();
                ClassReader reader = new ClassReader(bytes);
                reader.accept(type, 0);
                type.accept(new ClassWriter(reader, 0));
            }
            makeLambda();
        }
    }

    private static void makeLambda() throws ReflectiveOperationException, LambdaConversionException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodHandle body =
                lookup.findStatic(String.class, "valueOf", MethodType.methodType(String.class, Object.class));
        LambdaMetafactory.metafactory(
                lookup,
                "apply",
                MethodType.methodType(Function.class),
                MethodType.genericMethodType(1),
                body,
                body.type());
    }
}
