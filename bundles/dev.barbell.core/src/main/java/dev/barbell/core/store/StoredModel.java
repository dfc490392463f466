package dev.barbell.core.store;

import dev.barbell.predict.Learner;
import dev.barbell.predict.MethodLearner;
import dev.barbell.predict.Predictor;
import dev.barbell.predict.VariableLearner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link Predictor} as its file holds it. */
record StoredModel(StoredSample methods, StoredSample variables, StoredStudy study) {
    static final RecordCopier<Predictor, StoredModel> COPIER = new RecordCopier<>(Predictor.class, StoredModel.class);

    record StoredSample(List<String> attributes, List<StoredRow> rows) {}

    record StoredRow(String project, int path, List<Double> values, double label) {}

    record StoredStudy(
            int missCost,
            List<StoredScores<MethodLearner, StoredAlarms>> methods,
            List<StoredScores<VariableLearner, StoredRanks>> variables,
            List<StoredPoint> learningCurve,
            List<StoredMerit> informationGain,
            List<StoredMerit> relief,
            List<StoredMerit> principalComponents) {}

    record StoredScores<L extends Learner, S>(
            L learner, S tenFold, @Nullable S unseenProject) {}

    record StoredAlarms(double right, double found, double alarmsRight, double cost) {}

    record StoredRanks(double top10, double top20, double top30, double rankDifference) {}

    record StoredPoint(double share, StoredAlarms methods, StoredRanks variables) {}

    record StoredMerit(String attribute, double merit) {}
}
