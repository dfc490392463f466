package dev.barbell.core.mutation;

import dev.barbell.core.host.Progress;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Reads a file while a process is still writing it. It ends when that process has, or the work is cancelled. */
final class GrowingFile extends InputStream {
    private static final int POLL_MILLIS = 100;

    private final Path file;
    private final Process writer;
    private final Progress progress;
    private @Nullable InputStream in;

    GrowingFile(Path file, Process writer, Progress progress) {
        this.file = file;
        this.writer = writer;
        this.progress = progress;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (true) {
            boolean ended = !writer.isAlive() || progress.isCancelled();
            if (in == null && Files.exists(file)) {
                in = new FileInputStream(file.toFile());
            }
            int read = in == null ? -1 : in.read(bytes, offset, length);
            if (read >= 0 || ended) {
                return read;
            }
            try {
                writer.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return -1;
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (in != null) {
            in.close();
        }
    }
}
