package dev.barbell.core.store;

import dev.barbell.core.io.AtomicFiles;
import dev.barbell.model.recording.Recording;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Writes the stored recording, whole or not at all. */
record RecordingFile(Store store) {
    interface Lines {
        void writeTo(RecordingWriter entries) throws IOException;
    }

    private interface Text {
        void writeTo(Writer out) throws IOException;
    }

    void replace(Recording recording) throws IOException {
        write(bytes -> zip(bytes, text -> new RecordingWriter(text).write(recording)));
    }

    /** Copies the file's bytes and adds a gzip member, which is far quicker than encoding all traces again. */
    void extend(RecordingReader.End end, List<Lines> further) throws IOException {
        write(bytes -> {
            Files.copy(store.snapshot(), bytes);
            zip(bytes, text -> {
                RecordingWriter entries = new RecordingWriter(text, end);
                for (Lines lines : further) {
                    lines.writeTo(entries);
                }
            });
        });
    }

    private void write(AtomicFiles.Content content) throws IOException {
        AtomicFiles.replace(store.snapshot(), store.cache().resolve("recording.new"), content);
    }

    private static void zip(OutputStream bytes, Text content) throws IOException {
        GZIPOutputStream zipped = new QuickGzip(bytes);
        Writer text = new OutputStreamWriter(zipped, StandardCharsets.UTF_8);
        content.writeTo(text);
        text.flush();
        zipped.finish();
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 1 << 16);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
