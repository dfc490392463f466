package dev.barbell.benchmark;

import com.google.gson.Gson;
import dev.barbell.core.project.Settings;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * The seeds of a commit, with the tests that they make fail in the build. Those do not depend on Barbell, so they are
 * kept in files of their own and serve every later walk.
 *
 * @param perCommit how many seeds a commit gets besides its reverted fix
 */
record SeededFailures(String name, GitClone built, Results results, int perCommit) {
    /** {@code failing} is empty if the seed does not compile. */
    record Tried(Seed seed, List<String> failing) {}

    /** For a commit's first two seeds. Further ones are statements, the commonest place for a fault. */
    private static final List<Seed.Kind> IN_TURN = List.of(
            Seed.Kind.STATEMENT,
            Seed.Kind.RESOURCE,
            Seed.Kind.STATEMENT,
            Seed.Kind.TEST_HELPER,
            Seed.Kind.STATEMENT,
            Seed.Kind.DEPENDENCY);

    /** {@code position} is the commit's place in the walk, which decides the kinds that it gets. */
    List<Tried> on(String commit, int position) throws IOException, InterruptedException {
        built.checkOut(commit);
        Seeder seeder = new Seeder(built, Settings.of(built.folder()).build().modules(), new Random(commit.hashCode()));
        List<Tried> tried = new ArrayList<>();
        for (int i = 0; i <= perCommit; i++) {
            Optional<Seed> seed = seeder.make(kindOf(position, i));
            if (seed.isPresent()) {
                String[] failing = results.of(
                                name + "." + commit + ".seed" + i, true, String[].class, () -> failingWith(seed.get()))
                        .orElseThrow();
                tried.add(new Tried(seed.get(), List.of(failing)));
            }
        }
        return tried;
    }

    /** The tests that fail with each seed that a walk along a project's history has tried. */
    static List<List<String>> keptIn(Results results, String name) throws IOException {
        List<List<String>> failing = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(results.home(), name + ".*.seed[0-9]*.json")) {
            for (Path file : files) {
                failing.add(List.of(new Gson().fromJson(Files.readString(file), String[].class)));
            }
        }
        return failing;
    }

    private static Seed.Kind kindOf(int position, int index) {
        return switch (index) {
            case 0 -> Seed.Kind.REVERTED_FIX;
            case 1, 2 -> IN_TURN.get((position + index) % IN_TURN.size());
            default -> Seed.Kind.STATEMENT;
        };
    }

    private String[] failingWith(Seed seed) throws IOException, InterruptedException {
        try (Edits edits = seed.applyTo(built)) {
            return FullBuild.in(built.folder(), "test", Map.of())
                    .outcomes()
                    .failed()
                    .toArray(String[]::new);
        }
    }
}
