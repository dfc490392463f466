package dev.barbell.core.io;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import dev.barbell.model.recording.SuiteId;
import java.nio.file.Path;

/** JSON for the files that only this version of Barbell reads, such as caches. */
public final class PlainJson {
    public static final Gson GSON = new GsonBuilder()
            .registerTypeHierarchyAdapter(
                    Path.class, (JsonSerializer<Path>) (path, type, context) -> new JsonPrimitive(path.toString()))
            .registerTypeHierarchyAdapter(
                    Path.class, (JsonDeserializer<Path>) (json, type, context) -> Path.of(json.getAsString()))
            .registerTypeAdapter(
                    SuiteId.class, (JsonSerializer<SuiteId>) (suite, type, context) -> new JsonPrimitive(suite.name()))
            .registerTypeAdapter(
                    SuiteId.class, (JsonDeserializer<SuiteId>) (json, type, context) -> new SuiteId(json.getAsString()))
            .create();

    private PlainJson() {}
}
