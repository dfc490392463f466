package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.TestOrder;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.report.CoverageSummary;
import dev.barbell.core.report.HtmlReport;
import dev.barbell.core.store.Store;
import dev.barbell.model.order.Strategy;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives each field of each stored format each of some wrong values in turn. The report must then be made, or be refused
 * with a message.
 */
class DamagedFieldsTest {
    private static final List<String> WRONG =
            List.of("null", "-7", "0", "999", "2000000000", "\"\"", "\"../\\u0000\"", "[]");

    /** Of the values that a field has in the sample, so many are tried. */
    private static final int PLACES = 2;

    private final Multiset<String> tried = HashMultiset.create();
    private final Map<String, String> crashes = new TreeMap<>();
    private Path root;

    private interface Trial {
        void with(String text) throws IOException;
    }

    @BeforeEach
    void copyTheSample(@TempDir Path folder) throws IOException {
        root = Fixture.example("queue", folder).path("");
        FileUtils.copyDirectory(
                new File("formats/4/sources"), root.resolve(".barbell/sources").toFile());
    }

    @Test
    @Tag("slow")
    void inARecording() throws IOException {
        List<String> lines = unzipped("recording.gz").lines().toList();
        for (int i = 1; i < lines.size(); i++) {
            List<String> damaged = new ArrayList<>(lines);
            String[] parts = lines.get(i).split(" ", 2);
            int line = i;
            damage(parts[0], parts[1], text -> {
                damaged.set(line, parts[0] + " " + text);
                Files.write(root.resolve(".barbell/journal"), damaged);
            });
        }
        assertThat(tried.elementSet())
                .contains("file.methods[].bodies[].regions[].flow[].value", "test.result.test.name");
        assertThat(crashes).isEmpty();
    }

    @Test
    void inMutants() throws IOException {
        Files.copy(Path.of("formats/4/recording.gz"), root.resolve(".barbell/recording.gz"));
        damage("mutants", unzipped("mutants.gz"), text -> {
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(root.resolve(".barbell/mutants.gz")))) {
                out.write(text.getBytes(StandardCharsets.UTF_8));
            }
        });
        assertThat(tried.elementSet()).contains("mutants.files[].classes[].mutants[].status");
        assertThat(crashes).isEmpty();
    }

    private static String unzipped(String name) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(Path.of("formats/4", name)))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private void damage(String name, String json, Trial store) throws IOException {
        JsonElement whole = JsonParser.parseString(json);
        damageWithin(whole, name, () -> {
            store.with(whole.toString());
            report();
            return null;
        });
    }

    private void damageWithin(JsonElement parent, String path, Callable<Void> trial) {
        if (parent instanceof JsonObject object) {
            List.copyOf(object.keySet())
                    .forEach(key -> damage(object.get(key), value -> object.add(key, value), path + "." + key, trial));
        } else if (parent instanceof JsonArray array) {
            IntStream.range(0, array.size())
                    .forEach(i -> damage(array.get(i), value -> array.set(i, value), path + "[]", trial));
        }
    }

    private void damage(JsonElement original, Consumer<JsonElement> put, String path, Callable<Void> trial) {
        for (String wrong : tried.add(path, 1) < PLACES ? WRONG : List.<String>of()) {
            put.accept(JsonParser.parseString(wrong));
            try {
                trial.call();
            } catch (InputException refused) {
                assertThat(refused).hasMessageContaining(Store.FOLDER);
            } catch (Exception | OutOfMemoryError | StackOverflowError crash) {
                crashes.putIfAbsent(
                        path + " = " + wrong,
                        crash.getClass().getSimpleName() + " "
                                + Stream.of(crash.getStackTrace())
                                        .filter(frame -> frame.getClassName().startsWith("dev.barbell"))
                                        .findFirst());
            }
        }
        put.accept(original);
        damageWithin(original, path, trial);
    }

    private void report() throws IOException {
        for (RecordingAnalysis analysis : new ProjectSession(root)
                .storedAnalysis(Progress.SILENT).stream().toList()) {
            TestOrder order = analysis.order(OrderRequest.of(Strategy.MFWA));
            assertThat(new HtmlReport(analysis, order, CoverageSummary.ofAll(analysis.lineCoverage()), null)
                            .page("queue"))
                    .contains("</html>");
        }
    }
}
