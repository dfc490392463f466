package dev.barbell.core.analysis;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.barbell.model.analysis.AnalysisFactory;
import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PieceKind;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.paths.TakenRegion;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.Recording;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.verdicts.InvocationVerdict;
import dev.barbell.model.verdicts.TestVerdict;
import dev.barbell.model.verdicts.Verdicts;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Puts the paths and verdicts that were computed with records into the EMF model's classes. */
final class EmfConverter {
    private static final AnalysisFactory FACTORY = AnalysisFactory.eINSTANCE;

    private final Recording recording;
    private final Map<TestKey, RankedTest> tests;

    EmfConverter(Recording recording, List<RankedTest> tests) {
        this.recording = recording;
        this.tests = Maps.uniqueIndex(tests, RankedTest::getKey);
    }

    MethodPaths of(BodyPaths body, String className, double risk) {
        MethodPaths method = FACTORY.createMethodPaths();
        method.setKey(body.place().body().key());
        method.setName(body.name());
        method.setClassName(className);
        method.setFile(body.place().file().path());
        method.setLine(body.place().body().line());
        method.setBody(body.place().index());
        method.setRisk(risk);
        method.setOverLimit(body.isOverLimit());
        method.setEnteredIn(body.tests().getCardinality());
        method.setCutShortIn(body.cutShort().getCardinality());
        method.setMisfitIn(body.misfits().getCardinality());
        method.setUntested(body.untested().size());
        method.setNewBranches(body.count(PieceKind.NEW_BRANCH));
        method.setImpossible(body.count(PieceKind.IMPOSSIBLE));
        method.setUnproved(body.isUnproved());
        Map<TakenPiece, Integer> groups =
                body.untestedAlike().stream().collect(Collectors.toMap(alike -> alike.get(0), List::size));
        for (TakenRegion region : body.regions()) {
            String name = region.isLoop() ? region.name() : method.getName();
            // A region's pieces are made of the same few calls and conditions.
            Interner<String> words = Interners.newStrongInterner();
            for (TakenPiece taken : region.pieces()) {
                PathPiece piece = of(taken, name, words);
                piece.setStandsFor(groups.getOrDefault(taken, 0));
                method.getPieces().add(piece);
            }
        }
        return method;
    }

    private PathPiece of(TakenPiece taken, String region, Interner<String> words) {
        PathPiece piece = FACTORY.createPathPiece();
        piece.setRegion(region);
        piece.setRegionLine(taken.region().region().line());
        piece.setLoop(taken.region().isLoop());
        piece.setLine(taken.line());
        piece.getCalls().addAll(Lists.transform(taken.calls(), words::intern));
        piece.getConditions().addAll(Lists.transform(taken.way().conditions(), each -> words.intern(each.brief())));
        piece.setWhen(taken.when(Condition::full));
        piece.setTests(taken.tests().getCardinality());
        piece.setKind(taken.kind());
        piece.setDistinction(words.intern(distinctionOf(taken)));
        taken.nearest().ifPresent(nearest -> {
            piece.setNearestTest(
                    tests.get(recording.tests().get(nearest.test()).test().key()));
            piece.getChanges().addAll(Lists.transform(nearest.changes(), each -> words.intern(each.full())));
            piece.setTurnsOffAt(Iterables.getFirst(piece.getChanges(), null));
        });
        return piece;
    }

    private static String distinctionOf(TakenPiece taken) {
        List<Condition> distinction = taken.distinction();
        if (!distinction.isEmpty()) {
            return distinction.stream().map(Condition::inCode).distinct().collect(Collectors.joining(", "));
        }
        return taken.isTested() && taken.way().conditions().isEmpty() ? "always" : taken.when(Condition::inCode);
    }

    /** The safest to remove first, and then by grade. */
    List<RedundancyVerdict> of(Verdicts verdicts, Function<InvocationVerdict, String> differences) {
        return verdicts.tests().stream()
                .sorted(Comparator.comparing((TestVerdict judged) -> !judged.isSafeToRemove())
                        .thenComparing(TestVerdict::grade))
                .map(judged -> {
                    InvocationVerdict weakest = judged.weakest();
                    InvocationVerdict.Case repeated = weakest.repeats();
                    RedundancyVerdict verdict = FACTORY.createRedundancyVerdict();
                    verdict.setTest(tests.get(judged.test().test().key()));
                    verdict.setKeptBy(tests.get(weakest.keeper().test().test().key()));
                    verdict.setGrade(judged.grade());
                    verdict.setSameCode(weakest.isCopy());
                    verdict.setSamePathAs(
                            repeated == null || judged.invocations().size() > 1 ? null : repeated.name());
                    verdict.setDuplicateOf(
                            weakest.original() == null
                                    ? null
                                    : tests.get(
                                            weakest.counterpart().test().test().key()));
                    verdict.setMutation(judged.mutation());
                    verdict.setSafeToRemove(judged.isSafeToRemove());
                    verdict.setDifferences(differences.apply(weakest));
                    verdict.setReason(judged.sentence(ShortNames::withoutPackages, verdict.getDifferences()));
                    return verdict;
                })
                .toList();
    }
}
