package dev.barbell.benchmark;

import dev.barbell.core.io.Tasks;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.apache.commons.io.FileUtils;
import org.jacoco.agent.AgentJar;
import org.jacoco.core.data.ExecutionDataWriter;
import org.jacoco.core.runtime.RemoteControlReader;

/**
 * Takes one subject's figures.
 *
 * @param limit a peer is stopped when its tests have taken this many times as long as the plain ones
 */
record Measuring(Subject subject, Path folder, Path barbell, double limit) {
    private static final String RECORDING = ".barbell/recording.gz";

    Measurement measure() throws IOException, InterruptedException {
        new SubjectLayout(subject, folder).create();
        warmUp();
        SuiteRun plain = maven("plain", Duration.ofDays(1), "test");

        clean();
        TimedRun record = barbell("record", "");

        TimedRun rank = barbell("rank", "-Xmx1g");
        double javac = javacSeconds();
        PathFigures paths = PathFigures.of(record, barbell("paths", ""), barbell("redundant", ""));
        Files.copy(folder.resolve(RECORDING), kept("recording.gz"), StandardCopyOption.REPLACE_EXISTING);
        Files.deleteIfExists(kept("all.exec"));

        Duration peerLimit = Duration.ofMillis((long) (limit * plain.testSeconds() * 1000));
        return new Measurement(
                subject.name(),
                plain,
                SuiteRun.ofBarbell(record),
                maven(
                        "jacoco",
                        peerLimit,
                        Peers.JACOCO + ":prepare-agent",
                        "test",
                        "-Djacoco.destFile=" + kept("all.exec")),
                maven("clover", peerLimit, Peers.CLOVER + ":setup", "test"),
                rank.seconds(),
                javac,
                paths);
    }

    /** Needs what {@link #measure} has kept. Nothing in it is timed. */
    CoverageLoss runWithoutRedundant() throws IOException, InterruptedException {
        clean();
        FileUtils.copyFile(
                kept("recording.gz").toFile(), folder.resolve(RECORDING).toFile());
        Files.deleteIfExists(kept("rest.exec"));

        try (InputStream agent = AgentJar.getResourceAsStream()) {
            Files.copy(agent, kept("agent.jar"), StandardCopyOption.REPLACE_EXISTING);
        }
        // Barbell keeps JaCoCo's agent from writing a file, so it reports over a socket.
        try (ServerSocket collector = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            FutureTask<Void> collected = new FutureTask<>(() -> {
                collect(collector, kept("rest.exec"));
                return null;
            });
            new Thread(collected).start();
            String argLine = subject.argLine() + " -javaagent:" + kept("agent.jar") + "=output=tcpclient,port="
                    + collector.getLocalPort();
            TimedRun.of(
                            folder,
                            "skip",
                            List.of(
                                    barbell.toString(),
                                    "run",
                                    "--skip-redundant",
                                    "--no-record",
                                    "--maven-arg=-DargLine=" + argLine.strip()))
                    .succeeded();
            Tasks.result(collected);
        }
        return CoverageLoss.between(
                subject.name(), folder.resolve("target/classes"), kept("all.exec"), kept("rest.exec"));
    }

    private static void collect(ServerSocket collector, Path file) throws IOException {
        try (Socket agent = collector.accept();
                OutputStream out = Files.newOutputStream(file)) {
            ExecutionDataWriter writer = new ExecutionDataWriter(out);
            RemoteControlReader reader = new RemoteControlReader(agent.getInputStream());
            reader.setSessionInfoVisitor(writer);
            reader.setExecutionDataVisitor(writer);
            reader.read();
        }
    }

    private Path kept(String name) {
        return folder.resolveSibling(subject.name() + "." + name);
    }

    /** Fetches the libraries and plug-ins, so that no download is timed, and writes the class path for javac. */
    private void warmUp() throws IOException, InterruptedException {
        List<String> command = List.of(
                "mvn",
                "-B",
                Peers.DEPENDENCY_PLUGIN + ":go-offline",
                Peers.DEPENDENCY_PLUGIN + ":get",
                "-Dartifact=org.apache.maven.surefire:surefire-" + subject.surefireProvider() + ":3.5.2",
                Peers.DEPENDENCY_PLUGIN + ":build-classpath",
                "-Dmdep.outputFile=classpath.txt");
        TimedRun.of(folder, "fetch", command).succeeded();
    }

    private void clean() throws IOException {
        FileUtils.deleteDirectory(folder.resolve("target").toFile());
        FileUtils.deleteDirectory(folder.resolve(".barbell").toFile());
    }

    private SuiteRun maven(String name, Duration testLimit, String... goals) throws IOException, InterruptedException {
        clean();
        List<String> command = new ArrayList<>(List.of("mvn", "-B"));
        command.addAll(List.of(goals));
        return SuiteRun.ofMaven(TimedRun.of(folder, name, command, Map.of(), testLimit));
    }

    private TimedRun barbell(String command, String jvmOptions) throws IOException, InterruptedException {
        return TimedRun.of(
                        folder,
                        command,
                        List.of(barbell.toString(), command, "--format", "json"),
                        Map.of("BARBELL_OPTS", jvmOptions),
                        Duration.ofDays(1))
                .succeeded();
    }

    private double javacSeconds() throws IOException, InterruptedException {
        Path sources = folder.resolve("target/sources.txt");
        Files.write(
                sources,
                FileUtils.listFiles(folder.resolve("src/main/java").toFile(), new String[] {"java"}, true).stream()
                        .map(file -> folder.relativize(file.toPath()).toString())
                        .toList());
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-nowarn",
                "-proc:none",
                "--release=" + subject.release(),
                "-encoding",
                subject.encoding(),
                "--class-path=" + Files.readString(folder.resolve("classpath.txt")) + File.pathSeparator,
                "-d",
                "target/javac",
                "@" + sources);
        return TimedRun.of(folder, "javac", command).succeeded().seconds();
    }
}
