package dev.barbell.runner;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Loads the project, its tests and its libraries anew, so that no static field outlives a run. The JDK and the test
 * frameworks are shared.
 */
final class FreshClassLoader extends ClassLoader {
    /** They take long to start, and keep a test's state in its thread or its classes. */
    private static final Pattern FRAMEWORKS = Pattern.compile(
            "(junit|org\\.(junit|opentest4j|apiguardian|hamcrest|assertj|mockito|objenesis|easymock|jacoco)|net\\.(bytebuddy|jqwik)|dev\\.barbell\\.(runner|agent|probes|protocol))\\..*");

    static {
        registerAsParallelCapable();
    }

    private static final class ClassFile {
        final byte[] bytes;
        final ProtectionDomain domain;

        ClassFile(byte[] bytes, ProtectionDomain domain) {
            this.bytes = bytes;
            this.domain = domain;
        }
    }

    /** Reads each class file once for all the loaders. */
    static final class ClassBytesCache {
        private final Map<String, Optional<ClassFile>> files = new ConcurrentHashMap<>();

        private Optional<ClassFile> find(String name) {
            return files.computeIfAbsent(name, ClassBytesCache::read);
        }

        private static Optional<ClassFile> read(String name) {
            String path = name.replace('.', '/') + ".class";
            ClassLoader system = getSystemClassLoader();
            URL url = name.startsWith("java.") || system.getParent().getResource(path) != null
                    ? null
                    : system.getResource(path);
            // A class in a folder is the project's own, whatever its package.
            boolean inJar = url != null && url.getProtocol().equals("jar");
            if (url == null
                    || (inJar
                            ? FRAMEWORKS.matcher(name).matches()
                            : !url.getProtocol().equals("file"))) {
                return Optional.empty();
            }
            try (InputStream in = url.openStream()) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                byte[] buffer = new byte[1 << 13];
                for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                    bytes.write(buffer, 0, read);
                }
                URL home = inJar
                        ? ((JarURLConnection) url.openConnection()).getJarFileURL()
                        : new URL(url, "./" + name.replaceAll("[^.]", "").replace(".", "../"));
                return Optional.of(new ClassFile(
                        bytes.toByteArray(), new ProtectionDomain(new CodeSource(home, (CodeSigner[]) null), null)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private final ClassBytesCache shelf;
    private final Set<String> packages = ConcurrentHashMap.newKeySet();

    FreshClassLoader(ClassBytesCache shelf) {
        super(getSystemClassLoader());
        this.shelf = shelf;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            ClassFile file = shelf.find(name).orElse(null);
            if (file == null) {
                return getParent().loadClass(name);
            }
            definePackageOf(name);
            return defineClass(name, file.bytes, 0, file.bytes.length, file.domain);
        }
    }

    /** Java 8 does not do that by itself. */
    private void definePackageOf(String className) {
        String name = className.substring(0, Math.max(0, className.lastIndexOf('.')));
        if (!name.isEmpty() && packages.add(name) && getPackage(name) == null) {
            definePackage(name, null, null, null, null, null, null, null);
        }
    }
}
