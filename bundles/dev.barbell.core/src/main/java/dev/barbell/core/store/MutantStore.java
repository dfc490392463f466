package dev.barbell.core.store;

import com.google.common.base.Preconditions;
import com.google.common.collect.Iterables;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dev.barbell.core.host.InputException;
import dev.barbell.core.io.AtomicFiles;
import dev.barbell.core.io.BoundedReader;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.mutation.MutatedFile;
import dev.barbell.model.recording.TestKey;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** The results of mutation, as one JSON object in gzip. The names of the components below are the format. */
public record MutantStore(Store store) {
    private static final int FORMAT = 1;
    private static final RecordCopier<MutatedFile, StoredMutatedFile> COPIER =
            new RecordCopier<>(MutatedFile.class, StoredMutatedFile.class);

    record StoredMutant(
            String className,
            String method,
            String descriptor,
            int line,
            String mutator,
            int index,
            String description,
            Mutant.Status status,
            List<TestKey> killedBy,
            List<TestKey> coveredBy) {}

    record StoredMutatedClass(String suite, String className, List<StoredMutant> mutants) {}

    record StoredMutatedFile(String path, String inputs, boolean complete, List<StoredMutatedClass> classes) {}

    /**
     * A test's key is spelled out where it first occurs in a list, and is the number of that first occurrence after it.
     */
    private static final class TestLists extends TypeAdapter<List<TestKey>> {
        private final Map<TestKey, Integer> numbers = new HashMap<>();
        private final List<TestKey> keys = new ArrayList<>();

        @Override
        public void write(JsonWriter json, List<TestKey> tests) throws IOException {
            json.beginArray();
            for (TestKey test : tests) {
                Integer known = numbers.putIfAbsent(test, numbers.size());
                if (known == null) {
                    json.value(test.toString());
                } else {
                    json.value(known);
                }
            }
            json.endArray();
        }

        @Override
        public List<TestKey> read(JsonReader json) throws IOException {
            List<TestKey> tests = new ArrayList<>();
            for (json.beginArray(); json.hasNext(); ) {
                if (json.peek() == JsonToken.NUMBER) {
                    tests.add(keys.get(json.nextInt()));
                } else {
                    keys.add(TestKey.valueOf(json.nextString()));
                    tests.add(Iterables.getLast(keys));
                }
            }
            json.endArray();
            return tests;
        }
    }

    private static Gson gson() {
        return new GsonBuilder()
                .disableHtmlEscaping()
                .registerTypeAdapter(
                        TypeToken.getParameterized(List.class, TestKey.class).getType(), new TestLists())
                .create();
    }

    /** Changes whenever the results do. */
    public String stamp() {
        File file = store.mutants().toFile();
        return file.lastModified() + " " + file.length();
    }

    public List<MutatedFile> read() {
        if (!Files.exists(store.mutants())) {
            return List.of();
        }
        String name = Store.FOLDER + "/" + store.mutants().getFileName();
        try {
            return new BoundedReader(name, 1024, "Delete it, and run the mutation again.")
                    .unpack(store.mutants(), in -> read(in, name));
        } catch (InputException newer) {
            throw newer;
        } catch (IOException | RuntimeException e) {
            throw new InputException(name + " is cut off or damaged. Delete it, and run the mutation again.", e);
        }
    }

    private static List<MutatedFile> read(InputStream in, String name) throws IOException {
        JsonReader json = VersionedJson.open(
                in, FORMAT, "files", "A newer Barbell wrote " + name + ". Upgrade Barbell, or delete that file.");
        StoredMutatedFile[] files = gson().fromJson(json, StoredMutatedFile[].class);
        json.endObject();
        // Reading to the end has gzip check its sum.
        Preconditions.checkState(json.peek() == JsonToken.END_DOCUMENT);
        return Stream.of(files).map(COPIER::toModel).toList();
    }

    /** The caller holds the store's lock. */
    public void write(Collection<MutatedFile> files) {
        try {
            AtomicFiles.replace(store.mutants(), store.cache().resolve("mutants.new"), bytes -> {
                GZIPOutputStream zipped = new GZIPOutputStream(bytes, 1 << 16);
                JsonWriter json =
                        new JsonWriter(new BufferedWriter(new OutputStreamWriter(zipped, StandardCharsets.UTF_8)));
                json.beginObject().name("format").value(FORMAT).name("files");
                gson().toJson(
                                files.stream().map(COPIER::toStored).toArray(StoredMutatedFile[]::new),
                                StoredMutatedFile[].class,
                                json);
                json.endObject().flush();
                zipped.finish();
            });
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }
}
