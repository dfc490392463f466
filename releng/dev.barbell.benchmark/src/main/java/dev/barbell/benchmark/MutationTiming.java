package dev.barbell.benchmark;

import dev.barbell.core.store.Store;
import dev.barbell.model.program.ShortNames;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;

/**
 * The seconds of one subject's test JVM with and without states, and of its whole mutation by Barbell and by PIT's
 * Maven plug-in.
 */
record MutationTiming(double plainRecording, double withStates, double barbell, double plugIn) {
    private static final String PLUG_IN = """
            <plugin><groupId>org.pitest</groupId><artifactId>pitest-maven</artifactId><version>%s</version>
            <dependencies><dependency><groupId>org.pitest</groupId><artifactId>pitest-junit5-plugin</artifactId>
            <version>%s</version></dependency></dependencies></plugin></plugins>""";

    static MutationTiming of(Subject subject, Path folder, Path barbell) throws IOException, InterruptedException {
        String scope = Objects.requireNonNull(subject.mutated());
        new SubjectLayout(subject, folder).create();
        if (subject.unseeded() != null) {
            switchOff(subject.unseeded(), folder);
        }
        double plain = SuiteRun.ofBarbell(
                        TimedRun.of(folder, "record", List.of(barbell.toString(), "record", "--format", "json")))
                .testSeconds();
        double states = SuiteRun.ofBarbell(TimedRun.of(
                        folder, "states", List.of(barbell.toString(), "record", "--states", "--format", "json")))
                .testSeconds();
        double own = TimedRun.of(folder, "mutate", List.of(barbell.toString(), "mutate", "--again", "--scope", scope))
                .succeeded()
                .seconds();
        return new MutationTiming(plain, states, own, plugIn(folder, scope));
    }

    /** In the source, as PIT cannot be told to leave out a method. */
    private static void switchOff(String startOfName, Path folder) throws IOException {
        for (File file : FileUtils.listFiles(folder.resolve("src/test/java").toFile(), new String[] {"java"}, true)) {
            Files.writeString(
                    file.toPath(),
                    Files.readString(file.toPath()).replaceAll("@Test(?=\\s+(public )?void " + startOfName + ")", ""));
        }
    }

    /** It gets the test classes that Barbell gives PIT. */
    private static double plugIn(Path folder, String scope) throws IOException, InterruptedException {
        Files.writeString(
                folder.resolve("pit.xml"),
                Files.readString(folder.resolve("pom.xml"))
                        .replace("</plugins>", PLUG_IN.formatted(Peers.PIT_VERSION, Peers.PIT_JUNIT5_VERSION)));
        String tests = HeldOut.within(new Store(folder).read().orElseThrow(), scope).tests().stream()
                .map(test -> ShortNames.topLevel(test.test().className()))
                .distinct()
                .collect(Collectors.joining(","));
        TimedRun.of(
                        folder,
                        "pit-fetch",
                        List.of("mvn", "-B", "-f", "pit.xml", Peers.DEPENDENCY_PLUGIN + ":resolve-plugins"))
                .succeeded();
        return TimedRun.of(
                        folder,
                        "pit",
                        List.of(
                                "mvn",
                                "-B",
                                "-f",
                                "pit.xml",
                                "test-compile",
                                "pitest:mutationCoverage",
                                "-DfullMutationMatrix=true",
                                "-DoutputFormats=XML",
                                "-DskipFailingTests=true",
                                "-DtargetClasses=" + scope + ".*",
                                "-DtargetTests=" + tests))
                .succeeded()
                .seconds();
    }
}
