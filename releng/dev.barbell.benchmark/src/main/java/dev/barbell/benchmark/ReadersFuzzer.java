package dev.barbell.benchmark;

import com.google.common.base.Suppliers;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.analysis.PathPrediction;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.evaluation.FaultMatrix;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.mutation.PitImport;
import dev.barbell.core.project.Settings;
import dev.barbell.core.report.CoverageSummary;
import dev.barbell.core.report.HtmlReport;
import dev.barbell.core.report.ReliabilityColumns;
import dev.barbell.core.report.ReliabilityTables;
import dev.barbell.core.report.ResultTable;
import dev.barbell.core.store.Store;
import dev.barbell.model.order.Strategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;

/** Jazzer's target. Whatever a file holds, its reader and what follows it must succeed or refuse it with a message. */
public final class ReadersFuzzer {
    /** A recorded project of its own, which releng/fuzz makes. */
    private static final Path ROOT = Path.of(System.getProperty("barbell.project"));

    private static final Path DATA = ROOT.resolve(Store.FOLDER);
    private static final Reader READER =
            Reader.valueOf(System.getProperty("barbell.reader").toUpperCase(Locale.ROOT));
    private static final Supplier<RecordingAnalysis> ANALYSIS = Suppliers.memoize(ReadersFuzzer::analysis);

    private enum Reader {
        RECORDING,
        MUTANTS,
        TRIALS,
        MODEL,
        PIT,
        FAULTS,
        SETTINGS
    }

    private ReadersFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        try {
            read(input);
        } catch (InputException refused) {
            Objects.requireNonNull(refused.getMessage());
        }
    }

    private static void read(byte[] input) throws IOException {
        switch (READER) {
            case RECORDING -> {
                Files.deleteIfExists(DATA.resolve("recording.gz"));
                Files.write(DATA.resolve("journal"), input);
                analyse();
            }
            case MUTANTS -> {
                zip(input, "mutants.gz");
                analyse();
            }
            case TRIALS -> {
                Files.write(Files.createDirectories(DATA.resolve("campaigns")).resolve("fuzzed.trials"), input);
                new ResultTable<>(reliability().trials(), ReliabilityColumns.TRIALS)
                        .writeArff("trials", new StringBuilder());
            }
            case MODEL -> {
                zip(input, "model.json.gz");
                PathPrediction forecast = reliability().forecast();
                Objects.requireNonNull(forecast.sentence() + forecast.methods());
            }
            case PIT ->
                new ProjectSession(ROOT)
                        .importMutants(
                                PitImport.of(Files.write(ROOT.resolve("mutations.xml"), input)),
                                ANALYSIS.get().recording());
            case FAULTS ->
                FaultMatrix.read(
                        Files.write(ROOT.resolve("faults.csv"), input),
                        ANALYSIS.get().orderingInputs());
            case SETTINGS -> {
                Files.write(ROOT.resolve(Settings.FILE), input);
                Settings.of(ROOT);
            }
        }
    }

    private static ReliabilityTables reliability() throws IOException {
        return ReliabilityTables.ofTopPath(analysis().reliability()).orElseThrow();
    }

    private static void zip(byte[] input, String name) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(DATA.resolve(name)))) {
            out.write(input);
        }
    }

    /** What the commands do with a recording. */
    private static void analyse() throws IOException {
        RecordingAnalysis analysis =
                new ProjectSession(ROOT).storedAnalysis(Progress.SILENT).orElse(null);
        if (analysis != null) {

            analysis.order(OrderRequest.of(Strategy.MFWA));
            new HtmlReport(
                            analysis,
                            analysis.order(OrderRequest.USUAL),
                            CoverageSummary.ofAll(analysis.lineCoverage()),
                            null)
                    .page("fuzzed");
        }
    }

    private static RecordingAnalysis analysis() {
        try {
            return new ProjectSession(ROOT).storedAnalysis(Progress.SILENT).orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
