package dev.barbell.benchmark;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "releng/benchmark",
        mixinStandardHelpOptions = true,
        description = "Times Barbell beside mvn test, JaCoCo, OpenClover and javac. A subject that is done is kept.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class Benchmark implements Callable<Integer> {
    private static final Path CHECKOUT = Path.of(System.getProperty("barbell.checkout", ""));

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "SUBJECT", description = "Those to measure (default: all in subjects.json).")
    private List<String> names = new ArrayList<>();

    @Option(names = "--again", description = "Measure subjects that already have a result.")
    private boolean again;

    @Option(names = "--limit", description = "Stop a peer at so many times the plain test time (default: 3).")
    private double limit = 3;

    @Option(names = "--folder", description = "For the subjects, logs and results (default: target/benchmark).")
    private Path folder = CHECKOUT.resolve("target/benchmark");

    public static void main(String[] args) {
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Subject> subjects = Subject.readAll(CHECKOUT.resolve("releng/dev.barbell.benchmark/subjects.json"));
        List<String> known = subjects.stream().map(Subject::name).toList();
        if (!known.containsAll(names)) {
            throw new CommandLine.ParameterException(spec.commandLine(), "Choose subjects from " + known + ".");
        }
        List<Measurement> all = each(subjects, ".json", Measurement.class, Measuring::measure);
        List<CoverageLoss> losses = each(subjects, ".loss.json", CoverageLoss.class, Measuring::runWithoutRedundant);
        System.out.println(new Report(all, losses).text());
        return 0;
    }

    private interface Step<T> {
        T take(Measuring measuring) throws IOException, InterruptedException;
    }

    /** Takes a step on the chosen subjects that have no result of it, and returns all the results that there are. */
    private <T> List<T> each(List<Subject> subjects, String suffix, Class<T> type, Step<T> step)
            throws IOException, InterruptedException {
        Path home = Files.createDirectories(folder).toRealPath();
        List<T> all = new ArrayList<>();
        for (Subject subject : subjects) {
            Path result = home.resolve(subject.name() + suffix);
            if ((names.isEmpty() || names.contains(subject.name())) && (again || !Files.exists(result))) {
                System.err.println("Working on " + result + ". The logs are beside it.");
                Files.writeString(
                        result,
                        new Gson()
                                .toJson(step.take(new Measuring(
                                        subject, home.resolve(subject.name()), CHECKOUT.resolve("barbell"), limit))));
            }
            if (Files.exists(result)) {
                all.add(new Gson().fromJson(Files.readString(result), type));
            }
        }
        return all;
    }
}
