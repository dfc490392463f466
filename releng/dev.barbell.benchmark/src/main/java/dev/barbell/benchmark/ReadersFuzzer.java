package dev.barbell.benchmark;

import com.google.common.base.Suppliers;
import dev.barbell.core.Findings;
import dev.barbell.core.OrderRequest;
import dev.barbell.core.Ranker;
import dev.barbell.core.Settings;
import dev.barbell.core.export.HtmlReport;
import dev.barbell.core.export.ReliabilityDatasets;
import dev.barbell.core.export.ReliabilityTables;
import dev.barbell.core.faults.FaultMatrix;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.mutation.PitImport;
import dev.barbell.core.reliability.Forecast;
import dev.barbell.core.reliability.Reliability;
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
    private static final Supplier<Ranker> RANKER = Suppliers.memoize(ReadersFuzzer::ranker);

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
                ReliabilityDatasets.trials(reliability().trials()).writeArff(new StringBuilder());
            }
            case MODEL -> {
                zip(input, "model.json.gz");
                Forecast forecast = reliability().forecast();
                Objects.requireNonNull(forecast.sentence() + forecast.methods());
            }
            case PIT ->
                PitImport.into(
                        ROOT, RANKER.get().lineup().recording(), Files.write(ROOT.resolve("mutations.xml"), input));
            case FAULTS ->
                FaultMatrix.read(
                        Files.write(ROOT.resolve("faults.csv"), input),
                        RANKER.get().lineup());
            case SETTINGS -> {
                Files.write(ROOT.resolve(Settings.FILE), input);
                Settings.of(ROOT);
            }
        }
    }

    private static ReliabilityTables reliability() throws IOException {
        return ReliabilityTables.ofTopPath(Reliability.read(
                        ROOT, Findings.read(ROOT, Progress.SILENT).orElseThrow()))
                .orElseThrow();
    }

    private static void zip(byte[] input, String name) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(DATA.resolve(name)))) {
            out.write(input);
        }
    }

    /** What the commands do with a recording. */
    private static void analyse() throws IOException {
        Findings findings = Findings.read(ROOT, Progress.SILENT).orElse(null);
        if (findings != null) {
            Ranker ranker = findings.ranker();
            ranker.order(OrderRequest.of(Strategy.MFWA));
            new HtmlReport(findings, ranker.order(OrderRequest.USUAL), null).page("fuzzed");
        }
    }

    private static Ranker ranker() {
        try {
            return Ranker.read(ROOT, Progress.SILENT).orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
