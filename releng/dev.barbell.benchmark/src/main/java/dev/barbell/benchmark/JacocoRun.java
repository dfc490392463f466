package dev.barbell.benchmark;

import dev.barbell.core.project.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.tools.ExecFileLoader;

/** A run of all of a Maven project's tests under JaCoCo. {@code execution} is the file of its results. */
record JacocoRun(Path project, Path execution, double seconds) {
    static JacocoRun in(Path project) throws IOException, InterruptedException {
        Path execution = project.resolveSibling(project.getFileName() + ".exec");
        Files.deleteIfExists(execution);
        // Two of its agents cannot be in one JVM.
        boolean hasOwnAgent = Files.readString(project.resolve("pom.xml"), StandardCharsets.ISO_8859_1)
                .contains("prepare-agent");
        List<String> command = new ArrayList<>(BuildComparison.buildCommand(
                project, Settings.of(project).build(), hasOwnAgent ? "initialize" : Peers.JACOCO + ":prepare-agent"));
        // Surefire adds that property to its JVM's arguments, even where the POM has an argLine of its own.
        command.addAll(List.of(
                "test",
                "-Djacoco.skip=false",
                "-Djacoco.propertyName=maven.surefire.debug",
                "-Djacoco.destFile=" + execution,
                "-Dmaven.test.failure.ignore"));
        return new JacocoRun(
                project,
                execution,
                TimedRun.of(project, "jacoco", command).succeeded().seconds());
    }

    Map<String, ILine> lines() throws IOException {
        try (Stream<Path> folders = Files.find(project, 4, (path, kind) -> path.endsWith("target/classes"))) {
            return linesOf(folders.toList(), execution);
        }
    }

    /** Those that JaCoCo counts, by names such as {@code app/Till.java:14}. */
    static Map<String, ILine> linesOf(List<Path> classFolders, Path execution) throws IOException {
        ExecFileLoader loader = new ExecFileLoader();
        loader.load(execution.toFile());
        CoverageBuilder coverage = new CoverageBuilder();
        Analyzer analyzer = new Analyzer(loader.getExecutionDataStore(), coverage);
        for (Path folder : classFolders) {
            for (File file : FileUtils.listFiles(folder.toFile(), new String[] {"class"}, true)) {
                // A multi-release jar has classes twice, which JaCoCo refuses.
                if (!file.toPath().startsWith(folder.resolve("META-INF"))) {
                    analyzer.analyzeAll(file);
                }
            }
        }
        Map<String, ILine> lines = new TreeMap<>();
        for (ISourceFileCoverage file : coverage.getSourceFiles()) {
            for (int number = file.getFirstLine(); number <= file.getLastLine(); number++) {
                if (file.getLine(number).getInstructionCounter().getTotalCount() > 0) {
                    lines.put(file.getPackageName() + "/" + file.getName() + ":" + number, file.getLine(number));
                }
            }
        }
        return lines;
    }

    static boolean isCovered(ILine line) {
        return line.getInstructionCounter().getCoveredCount() > 0;
    }
}
