package dev.barbell.core.store;

import static com.google.common.collect.Lists.transform;

import dev.barbell.predict.AttributeMerit;
import dev.barbell.predict.ClassificationScore;
import dev.barbell.predict.Dataset;
import dev.barbell.predict.Learner;
import dev.barbell.predict.LearnerComparison;
import dev.barbell.predict.MethodLearner;
import dev.barbell.predict.Predictor;
import dev.barbell.predict.RankScore;
import dev.barbell.predict.VariableLearner;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@link Predictor} as its file holds it. */
record StoredModel(StoredSample methods, StoredSample variables, StoredStudy study) {
    static StoredModel of(Predictor model) {
        return new StoredModel(
                StoredSample.of(model.methods()), StoredSample.of(model.variables()), StoredStudy.of(model.study()));
    }

    Predictor toModel() {
        return new Predictor(methods.toModel(), variables.toModel(), study.toModel());
    }

    record StoredRow(String project, int path, List<Double> values, double label) {}

    record StoredSample(List<String> attributes, List<StoredRow> rows) {
        static StoredSample of(Dataset sample) {
            return new StoredSample(
                    sample.attributes(),
                    transform(
                            sample.rows(), row -> new StoredRow(row.project(), row.path(), row.values(), row.label())));
        }

        Dataset toModel() {
            return new Dataset(
                    attributes, transform(rows, row -> new Dataset.Row(row.project, row.path, row.values, row.label)));
        }
    }

    record StoredAlarms(double right, double found, double alarmsRight, double cost) {
        static StoredAlarms of(ClassificationScore score) {
            return new StoredAlarms(score.right(), score.found(), score.alarmsRight(), score.cost());
        }

        ClassificationScore toModel() {
            return new ClassificationScore(right, found, alarmsRight, cost);
        }
    }

    record StoredRanks(double top10, double top20, double top30, double rankDifference) {
        static StoredRanks of(RankScore score) {
            return new StoredRanks(score.top10(), score.top20(), score.top30(), score.rankDifference());
        }

        RankScore toModel() {
            return new RankScore(top10, top20, top30, rankDifference);
        }
    }

    record StoredScores<L extends Learner, S>(
            L learner, S tenFold, @Nullable S unseenProject) {
        static <L extends Learner, M, S> List<StoredScores<L, S>> of(
                List<LearnerComparison.Entry<L, M>> all, Function<M, S> stored) {
            return transform(
                    all,
                    each -> new StoredScores<>(
                            each.learner(),
                            stored.apply(each.tenFold()),
                            Optional.ofNullable(each.unseenProject())
                                    .map(stored)
                                    .orElse(null)));
        }

        <M> LearnerComparison.Entry<L, M> toModel(Function<S, M> model) {
            return new LearnerComparison.Entry<>(
                    learner, model.apply(tenFold), unseenProject == null ? null : model.apply(unseenProject));
        }
    }

    record StoredPoint(double share, StoredAlarms methods, StoredRanks variables) {}

    record StoredMerit(String attribute, double merit) {
        static List<StoredMerit> of(List<AttributeMerit> merits) {
            return transform(merits, each -> new StoredMerit(each.attribute(), each.merit()));
        }

        AttributeMerit toModel() {
            return new AttributeMerit(attribute, merit);
        }
    }

    record StoredStudy(
            int missCost,
            List<StoredScores<MethodLearner, StoredAlarms>> methods,
            List<StoredScores<VariableLearner, StoredRanks>> variables,
            List<StoredPoint> learningCurve,
            List<StoredMerit> informationGain,
            List<StoredMerit> relief,
            List<StoredMerit> principalComponents) {
        static StoredStudy of(LearnerComparison study) {
            return new StoredStudy(
                    study.missCost(),
                    StoredScores.of(study.methods(), StoredAlarms::of),
                    StoredScores.of(study.variables(), StoredRanks::of),
                    transform(
                            study.learningCurve(),
                            at -> new StoredPoint(
                                    at.share(), StoredAlarms.of(at.methods()), StoredRanks.of(at.variables()))),
                    StoredMerit.of(study.informationGain()),
                    StoredMerit.of(study.relief()),
                    StoredMerit.of(study.principalComponents()));
        }

        LearnerComparison toModel() {
            return new LearnerComparison(
                    missCost,
                    transform(methods, each -> each.toModel(StoredAlarms::toModel)),
                    transform(variables, each -> each.toModel(StoredRanks::toModel)),
                    transform(
                            learningCurve,
                            at -> new LearnerComparison.Point(at.share, at.methods.toModel(), at.variables.toModel())),
                    transform(informationGain, StoredMerit::toModel),
                    transform(relief, StoredMerit::toModel),
                    transform(principalComponents, StoredMerit::toModel));
        }
    }
}
