package dev.barbell.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Published sources. */
record SourcesJar(String coordinates, String classifier) {
    private static final Object FETCHING = new Object();

    /** Fetches the jar into the folder unless it is there. */
    Path in(Path folder) throws IOException, InterruptedException {
        Path jar = folder.resolve(
                coordinates.substring(coordinates.indexOf(':') + 1).replace(':', '-') + "-" + classifier + ".jar");
        synchronized (FETCHING) {
            if (!Files.exists(jar)) {
                List<String> command = List.of(
                        "mvn",
                        "-B",
                        Peers.DEPENDENCY_PLUGIN + ":copy",
                        "-Dartifact=" + coordinates + ":jar:" + classifier,
                        "-DoutputDirectory=" + folder);
                TimedRun.of(Files.createDirectories(folder), "download", command)
                        .succeeded();
            }
        }
        return jar;
    }
}
