package dev.barbell.core.store;

import com.google.common.base.Preconditions;
import com.google.gson.stream.JsonReader;
import dev.barbell.core.host.InputException;
import dev.barbell.core.io.BoundedReader;
import java.io.IOException;
import java.io.InputStream;

/** A JSON object whose first field is its format's number, and whose second is its content. */
final class VersionedJson {
    private VersionedJson() {}

    /** Returns a reader that stands at the content. {@code ifNewer} is the message for a format above {@code known}. */
    static JsonReader open(InputStream in, int known, String content, String ifNewer) throws IOException {
        JsonReader json = new JsonReader(BoundedReader.text(in));
        json.beginObject();
        Preconditions.checkState(json.nextName().equals("format"));
        if (json.nextInt() > known) {
            throw new InputException(ifNewer);
        }
        Preconditions.checkState(json.nextName().equals(content));
        return json;
    }
}
