package dev.barbell.core.analysis;

import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.barbell.model.analysis.AnalysisFactory;
import dev.barbell.model.analysis.MethodPaths;
import dev.barbell.model.analysis.PathPiece;
import dev.barbell.model.analysis.RankedTest;
import dev.barbell.model.analysis.RedundancyVerdict;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.paths.TakenRegion;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestKey;
import dev.barbell.model.verdicts.InvocationVerdict;
import dev.barbell.model.verdicts.TestVerdict;
import dev.barbell.model.verdicts.Verdicts;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Puts the paths and verdicts that were computed with records into the EMF model's classes. */
final class EmfConverter {
    private static final AnalysisFactory FACTORY = AnalysisFactory.eINSTANCE;

    private EmfConverter() {}

    static MethodPaths of(BodyPaths body, String className, double risk) {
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
        for (TakenRegion region : body.regions()) {
            String name = region.isLoop() ? region.name() : method.getName();
            // A region's pieces are made of the same few calls and conditions.
            Interner<String> words = Interners.newStrongInterner();
            region.pieces().forEach(piece -> method.getPieces().add(of(piece, name, words)));
        }
        return method;
    }

    private static PathPiece of(TakenPiece taken, String region, Interner<String> words) {
        PathPiece piece = FACTORY.createPathPiece();
        piece.setRegion(region);
        piece.setRegionLine(taken.region().region().line());
        piece.setLoop(taken.region().isLoop());
        piece.setLine(taken.line());
        piece.getCalls().addAll(Lists.transform(taken.calls(), words::intern));
        piece.getConditions().addAll(Lists.transform(taken.piece().conditions(), each -> words.intern(each.brief())));
        piece.setWhen(taken.when(Condition::full));
        piece.setTests(taken.tests().getCardinality());
        return piece;
    }

    /** The strongest grade first. */
    static List<RedundancyVerdict> of(Verdicts verdicts, List<RankedTest> tests) {
        Map<TestKey, RankedTest> byKey = Maps.uniqueIndex(tests, RankedTest::getKey);
        return verdicts.tests().stream()
                .sorted(Comparator.comparing(TestVerdict::grade))
                .map(judged -> {
                    InvocationVerdict weakest = judged.weakest();
                    InvocationVerdict.Case repeated = weakest.repeats();
                    RedundancyVerdict verdict = FACTORY.createRedundancyVerdict();
                    verdict.setTest(byKey.get(judged.test().test().key()));
                    verdict.setKeptBy(byKey.get(weakest.keeper().test().test().key()));
                    verdict.setGrade(judged.grade());
                    verdict.setSameCode(weakest.isCopy());
                    verdict.setSamePathAs(
                            repeated == null || judged.invocations().size() > 1 ? null : repeated.name());
                    verdict.setMutation(judged.mutation());
                    verdict.setReason(judged.sentence(ShortNames::withoutPackages));
                    return verdict;
                })
                .toList();
    }
}
