package dev.barbell.benchmark;

import com.google.gson.Gson;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.host.Progress;
import dev.barbell.core.store.Store;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PieceKind;
import dev.barbell.model.paths.PossibleWay;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.program.Region;
import dev.barbell.model.verdicts.Grade;
import dev.barbell.model.verdicts.TestVerdict;
import dev.barbell.source.proof.BytecodeProver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * What is proved of one project's pieces, and what dropping its redundant tests would lose.
 *
 * @param wronglyProved the pieces that a test took, and that the proof calls impossible when it knows of no test
 * @param faults how many known faults make some test fail
 * @param lostBySafe those of which each failing test is worded as safe to remove
 */
record PathTrial(
        String subject,
        double parseSeconds,
        Paths paths,
        int taken,
        List<String> wronglyProved,
        int redundant,
        int safe,
        int faults,
        int lostByRedundant,
        int lostBySafe) {
    /** The names are those in Barbell's JSON. */
    record Paths(int pieces, int untested, int newBranches, int impossible, double provingSeconds) {}

    /** Records the project afresh. Each fault is given by the test methods that it makes fail. */
    static PathTrial of(String name, Path folder, Path barbell, List<List<String>> faults)
            throws IOException, InterruptedException {
        FileUtils.deleteDirectory(folder.resolve(ProjectSession.DATA_FOLDER).toFile());
        PathFigures.Parse parse = new Gson().fromJson(json(folder, barbell, "record"), PathFigures.Parse.class);
        Paths paths = new Gson().fromJson(json(folder, barbell, "paths"), Paths.class);
        RecordingAnalysis analysis =
                new ProjectSession(folder).storedAnalysis(Progress.SILENT).orElseThrow();
        BytecodeProver prover = new BytecodeProver(analysis.recording().program(), new Store(folder).probedClasses());
        List<BodyPaths> bodies = analysis.pathCoverage().bodies();
        List<TestVerdict> redundant = analysis.redundancy().tests().stream()
                .filter(verdict -> verdict.grade() == Grade.REDUNDANT)
                .toList();
        List<TestVerdict> safe =
                redundant.stream().filter(TestVerdict::isSafeToRemove).toList();
        List<List<String>> failing =
                faults.stream().filter(tests -> !tests.isEmpty()).toList();
        return new PathTrial(
                name,
                parse.parseSeconds(),
                paths,
                bodies.stream().mapToInt(body -> body.count(PieceKind.TESTED)).sum(),
                bodies.stream().flatMap(body -> provedThoughTaken(body, prover)).toList(),
                redundant.size(),
                safe.size(),
                failing.size(),
                lost(failing, redundant),
                lost(failing, safe));
    }

    private static String json(Path folder, Path barbell, String command) throws IOException, InterruptedException {
        return TimedRun.of(folder, command, List.of(barbell.toString(), command, "--format", "json"))
                .succeeded()
                .json();
    }

    private static Stream<String> provedThoughTaken(BodyPaths body, BytecodeProver prover) {
        List<Integer> marked = body.regions().stream()
                .filter(region -> region.region().tracking() == Region.Tracking.MARKED)
                .map(body.regions()::indexOf)
                .toList();
        Map<Integer, Map<Long, PossibleWay>> ways =
                marked.isEmpty() ? Map.of() : prover.waysThrough(body.place(), marked, counter -> true);
        IntPredicate movable = body.regions().size() > 1 ? prover.movableCounters(body.place()) : counter -> true;
        return body.pieces().stream()
                .filter(TakenPiece::isTested)
                .filter(piece -> (piece.region().isLoop()
                                && !movable.test(piece.region().region().entries()))
                        || Optional.ofNullable(ways.get(body.regions().indexOf(piece.region())))
                                .filter(possible -> Collections.disjoint(
                                        possible.keySet(), piece.piece().marks()))
                                .isPresent())
                .map(piece -> piece.region().name() + " " + piece.text());
    }

    private static int lost(List<List<String>> faults, List<TestVerdict> dropped) {
        Set<String> methods = dropped.stream()
                .map(verdict -> Outcomes.methodOf(verdict.test().test().name()))
                .collect(Collectors.toSet());
        return (int) faults.stream()
                .filter(failing -> failing.stream().map(Outcomes::methodOf).allMatch(methods::contains))
                .count();
    }

    static String tables(List<PathTrial> all) {
        return Markdown.table(
                        all,
                        PathTrial::subject,
                        "Pieces | New branches | New combinations | Impossible | Taken | Of those, proved impossible blind | Parse | Proving",
                        each -> Markdown.format(
                                "%,d | %,d | %,d | %,d | %,d | %d | %.1f s | %.1f s",
                                each.paths.pieces(),
                                each.paths.newBranches(),
                                each.paths.untested() - each.paths.newBranches(),
                                each.paths.impossible(),
                                each.taken,
                                each.wronglyProved.size(),
                                each.parseSeconds,
                                each.paths.provingSeconds()))
                + all.stream()
                        .flatMap(each -> each.wronglyProved.stream())
                        .map(piece -> "- " + piece + "\n")
                        .collect(Collectors.joining())
                + Markdown.table(
                        all,
                        PathTrial::subject,
                        "Redundant | Safe to remove | Faults | Lost without the redundant | Lost without the safe",
                        each -> Markdown.format(
                                "%,d | %,d | %d | %d | %d",
                                each.redundant, each.safe, each.faults, each.lostByRedundant, each.lostBySafe));
    }
}
