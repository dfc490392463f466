package dev.barbell.core.analysis;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.barbell.core.host.InputException;
import dev.barbell.core.store.CampaignStore;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.Importance;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.predict.Dataset;
import dev.barbell.predict.Predictor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Collects the rows of projects' campaigns, and trains a model on them. */
public final class PredictorTraining {
    /** A variable with fewer has an importance that is mostly chance. */
    private static final int FEWEST_TRIALS = 5;

    /** A seeded sample of a path's methods, so that no large project drowns the others. */
    private static final int MOST_METHODS = 1000;

    private final List<Dataset> methods = new ArrayList<>();
    private final List<Dataset> variables = new ArrayList<>();
    private final Multiset<String> names = HashMultiset.create();

    /** Takes the last campaign on each method that was made on today's sources. */
    public void add(ReliabilityAnalysis project, String name) throws IOException {
        int earlier = names.add(name, 1);
        Map<String, Campaign> byMethod = new TreeMap<>();
        new CampaignStore(project.analysis().store())
                .all().stream()
                        .filter(project::isCurrent)
                        .forEach(campaign ->
                                byMethod.putIfAbsent(campaign.terms().method(), campaign));
        if (byMethod.isEmpty()) {
            throw new InputException(project.analysis().store().root()
                    + " has no campaign on its recorded sources to train on. Run 'barbell inject' there.");
        }
        int number = 0;
        for (Campaign campaign : byMethod.values()) {
            CriticalPath path = project.pathFrom(campaign.terms().method());
            DatasetBuilder samples = new DatasetBuilder(
                    project.priorities(), path, earlier == 0 ? name : name + " " + (earlier + 1), number++);
            Map<String, Double> measured =
                    Importance.of(path.variables(), campaign.trials(), Importance.Exponents.USUAL).stream()
                            .filter(each -> each.trials() >= FEWEST_TRIALS)
                            .collect(Collectors.toMap(each -> each.variable().id(), Importance::importance));
            // By id, as the order of the rows breaks ties, and must say nothing of the answer.
            variables.add(samples.ofVariables(
                    path.variables().stream()
                            .filter(each -> measured.containsKey(each.id()))
                            .sorted(Comparator.comparing(PathVariable::id))
                            .toList(),
                    each -> measured.getOrDefault(each.id(), 0.0)));
            Dataset all = samples.ofMethods();
            List<Dataset.Row> rows = new ArrayList<>(all.rows());
            Collections.shuffle(rows, new Random(1));
            methods.add(new Dataset(all.attributes(), rows.subList(0, Math.min(rows.size(), MOST_METHODS))));
        }
    }

    public void add(Predictor earlier) {
        methods.add(earlier.methods());
        variables.add(earlier.variables());
    }

    public Predictor train(int missCost) {
        Dataset allMethods = methods.stream().reduce(Dataset::plus).orElseThrow();
        Dataset allVariables = variables.stream().reduce(Dataset::plus).orElseThrow();
        if (Math.min(allMethods.rows().size(), allVariables.rows().size()) < Predictor.FEWEST_ROWS) {
            throw new InputException("Training needs " + Predictor.FEWEST_ROWS
                    + " methods that ran, and as many variables with " + FEWEST_TRIALS + " trials each. There are "
                    + allMethods.rows().size() + " and " + allVariables.rows().size()
                    + ". Run more campaigns, or add --with-shipped.");
        }
        return Predictor.train(allMethods, allVariables, missCost);
    }
}
