package dev.barbell.core.store;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import dev.barbell.model.mutation.Mutant;
import dev.barbell.model.mutation.MutatedFile;
import dev.barbell.model.recording.TestKey;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The results of mutation, as one JSON object in gzip. The names of the components below are the format. */
public record MutantStore(Store store) {
    private static final VersionedJson<StoredMutatedFile[]> FORMAT =
            new VersionedJson<>(1, "files", StoredMutatedFile[].class, 1024, "run the mutation again");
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

    /** Spells a test's key out where it first occurs, and after that writes its number. */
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
        return FORMAT.read(
                MoreFiles.asByteSource(store.mutants()),
                name,
                gson(),
                files -> Stream.of(files).map(COPIER::toModel).toList());
    }

    /** The caller holds the store's lock. */
    public void write(Collection<MutatedFile> files) {
        try {
            FORMAT.write(
                    store.mutants(),
                    store.cache().resolve("mutants.new"),
                    gson(),
                    files.stream().map(COPIER::toStored).toArray(StoredMutatedFile[]::new));
        } catch (IOException e) {
            throw Store.cannotWrite(e);
        }
    }
}
