package dev.barbell.core.io;

import com.google.gson.Gson;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.GZIPOutputStream;

/** Replaces a file so that a reader, or a crash, finds either the old content or the new. */
public final class AtomicFiles {
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFiles() {}

    /** In gzip. */
    public static void replaceWithJson(Path file, Path temporary, Gson gson, Object content) throws IOException {
        replace(file, temporary, bytes -> {
            GZIPOutputStream zipped = new GZIPOutputStream(bytes, 1 << 16);
            Writer out = new BufferedWriter(new OutputStreamWriter(zipped, StandardCharsets.UTF_8));
            gson.toJson(content, out);
            out.flush();
            zipped.finish();
        });
    }

    public static void replace(Path file, Path temporary, Content content) throws IOException {
        try {
            Files.deleteIfExists(temporary);
            try (FileOutputStream raw = new FileOutputStream(temporary.toFile())) {
                OutputStream out = new BufferedOutputStream(raw, 1 << 16);
                content.writeTo(out);
                out.flush();
                raw.getFD().sync();
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }
}
