package dev.barbell.core.io;

import dev.barbell.core.host.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Reads untrusted data, and refuses it past the limits in docs/limits.md or before it fills the heap. */
public record BoundedReader(String name, int megabytes, String advice) {
    private static final double FULL = 0.9;
    private static final double FULL_AFTER_COLLECTING = 0.8;

    public interface Reading<T, E extends Exception> {
        T from(InputStream in) throws IOException, E;
    }

    /** No exception, as readers take those for damage. */
    private static final class PastTheLimit extends Error {
        private static final long serialVersionUID = 1;
    }

    public <T, E extends Exception> T read(Path file, Reading<T, E> reading) throws IOException, E {
        checkSize(file);
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, reading);
        }
    }

    public void checkSize(Path file) throws IOException {
        if (Files.size(file) > mostBytes()) {
            throw tooLarge();
        }
    }

    /** The limit is on what the gzip holds. */
    public <T, E extends Exception> T unpack(Path file, Reading<T, E> reading) throws IOException, E {
        try (InputStream in = Files.newInputStream(file)) {
            return unpack(in, reading);
        }
    }

    public <T, E extends Exception> T unpack(InputStream packed, Reading<T, E> reading) throws IOException, E {
        try (InputStream in = new GZIPInputStream(packed, 1 << 16)) {
            return read(in, reading);
        }
    }

    public static BufferedReader text(InputStream in) {
        return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8), 1 << 16);
    }

    private <T, E extends Exception> T read(InputStream in, Reading<T, E> reading) throws IOException, E {
        try {
            return reading.from(new ProxyInputStream(in) {
                private long bytes;

                @Override
                protected void afterRead(int count) {
                    bytes += Math.max(0, count);
                    if (bytes > mostBytes()) {
                        throw new PastTheLimit();
                    }
                    checkHeap();
                }
            });
        } catch (PastTheLimit e) {
            throw tooLarge();
        } catch (OutOfMemoryError | StackOverflowError e) {
            throw new InputException(
                    name
                            + " needs more memory than Barbell has. If you trust it, give Barbell more, as in BARBELL_OPTS=-Xmx4g. "
                            + advice,
                    e);
        }
    }

    /** A heap that is really full would fail the workbench's other threads too. */
    private static void checkHeap() {
        if (heapInUse() > FULL) {
            System.gc();
            if (heapInUse() > FULL_AFTER_COLLECTING) {
                throw new OutOfMemoryError("the heap is nearly full");
            }
        }
    }

    private static double heapInUse() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
    }

    private long mostBytes() {
        return (long) megabytes << 20;
    }

    private InputException tooLarge() {
        return new InputException(String.format(Locale.ROOT, "%s holds over %,d MB. %s", name, megabytes, advice));
    }
}
