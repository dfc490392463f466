package dev.barbell.cli.output;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.barbell.core.report.ResultTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has Gson write a {@link ResultTable} as a list of objects, one row at a time. */
final class TablesAsLists implements TypeAdapterFactory {
    @Override
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
        return type.getRawType() != ResultTable.class
                ? null
                : new TypeAdapter<T>() {
                    @Override
                    public void write(JsonWriter json, T table) {
                        gson.toJson(((ResultTable<?>) table).toMaps(), List.class, json);
                    }

                    @Override
                    public T read(JsonReader json) {
                        throw new UnsupportedOperationException("tables are only written");
                    }
                }.nullSafe();
    }
}
