package dev.barbell.core.store;

import com.google.common.base.Preconditions;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.ByteSource;
import com.google.gson.Gson;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.barbell.core.host.InputException;
import dev.barbell.core.io.AtomicFiles;
import dev.barbell.core.io.BoundedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * A JSON object in gzip, whose first field is its format's number and whose second is its content.
 *
 * @param remedy what to do about a damaged file, as a clause
 */
record VersionedJson<T>(int format, String field, Class<T> type, int megabytes, String remedy) {
    /** {@code name} is for messages. {@code toModel} may throw for damage. */
    <M> M read(ByteSource packed, String name, Gson gson, Function<T, M> toModel) {
        try (InputStream in = packed.openStream()) {
            return new BoundedReader(name, megabytes, "Delete it, and " + remedy + ".").unpack(in, bytes -> {
                JsonReader json = new JsonReader(BoundedReader.text(bytes));
                json.beginObject();
                Preconditions.checkState(json.nextName().equals("format"));
                if (json.nextInt() > format) {
                    throw new InputException(
                            "A newer Barbell wrote " + name + ". Upgrade Barbell, or delete that file.");
                }
                Preconditions.checkState(json.nextName().equals(field));
                T content = gson.fromJson(json, type);
                json.endObject();
                // Reading to the end has gzip check its sum.
                Preconditions.checkState(json.peek() == JsonToken.END_DOCUMENT);
                return toModel.apply(content);
            });
        } catch (InputException newer) {
            throw newer;
        } catch (IOException | RuntimeException e) {
            throw new InputException(name + " is cut off or damaged. Delete it, and " + remedy + ".", e);
        }
    }

    void write(Path file, Path temporary, Gson gson, T content) throws IOException {
        AtomicFiles.replaceWithJson(file, temporary, gson, ImmutableMap.of("format", format, field, content));
    }
}
