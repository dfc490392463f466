package dev.barbell.core.report;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.barbell.core.analysis.PathPrediction;
import dev.barbell.core.analysis.ReliabilityAnalysis;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.TestIds;
import dev.barbell.model.reliability.Campaign;
import dev.barbell.model.reliability.CriticalPath;
import dev.barbell.model.reliability.Importance;
import dev.barbell.model.reliability.Injection;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.model.reliability.PathVariable;
import dev.barbell.model.reliability.TrialEffect;
import dev.barbell.model.reliability.Variable;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.predict.Predictor;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows that the command line, the report and the view all show of one critical path. */
public final class ReliabilityTables {
    /** {@code rank} is among the variables that have trials, from 1. */
    public record Measured(
            Importance importance, int rank, @Nullable Integer top) {}

    public record VariableRow(
            PathVariable onPath,
            PathPrediction.OfVariable predicted,
            @Nullable Measured measured) {
        public Variable variable() {
            return onPath.variable();
        }

        /** Nothing unless it has been measured. */
        public Optional<Importance> importance() {
            return Optional.ofNullable(measured).map(Measured::importance);
        }

        /** Its name, and where it is declared. */
        public String label() {
            return variable().name() + " in " + variable().home();
        }
    }

    /** {@code name} is the variable's simple one. The line is 0 where the site is not known. */
    public record TrialRow(
            String id,
            String variable,
            String name,
            String test,
            String className,
            int line,
            long read,
            String fault,
            String effect,
            int spatial,
            int temporal) {
        public static TrialRow of(Injection trial, TestIds ids) {
            Injection.Site site = Objects.requireNonNullElse(trial.site(), new Injection.Site("", 0, 0));
            return new TrialRow(
                    trial.id(),
                    trial.variable(),
                    trial.variable().replaceAll(".*[#/]|~.*", ""),
                    trial.test() == null ? "" : ids.of(trial.test()),
                    site.className(),
                    site.line(),
                    trial.read(),
                    trial.fault(),
                    trial.effect().label(),
                    trial.spatial(),
                    trial.temporal());
        }

        public String where() {
            return line == 0 ? "" : ShortNames.withoutPackages(className) + ":" + line;
        }
    }

    private final ReliabilityAnalysis reliability;
    private final CriticalPath path;
    private final @Nullable Campaign campaign;
    private final PathPrediction forecast;
    private final List<VariableRow> variables;

    /** Those of the top method's path, if there is a static analysis and a path. */
    public static Optional<ReliabilityTables> ofTopPath(Optional<ReliabilityAnalysis> reliability) throws IOException {
        Optional<CriticalPath> path = reliability.flatMap(ReliabilityAnalysis::topPath);
        return path.isEmpty() ? Optional.empty() : Optional.of(of(reliability.orElseThrow(), path.get()));
    }

    /** With the stored campaign and the project's model. */
    public static ReliabilityTables of(ReliabilityAnalysis reliability, CriticalPath path) throws IOException {
        return new ReliabilityTables(
                reliability,
                path,
                reliability.campaignOn(path).orElse(null),
                reliability.model(),
                Importance.Exponents.USUAL);
    }

    public ReliabilityTables(
            ReliabilityAnalysis reliability,
            CriticalPath path,
            @Nullable Campaign campaign,
            Predictor model,
            Importance.Exponents exponents) {
        this.reliability = reliability;
        this.path = path;
        this.campaign = campaign;
        forecast = new PathPrediction(model, reliability.priorities(), path);
        List<Importance> importances =
                Importance.of(path.variables(), campaign == null ? List.of() : campaign.trials(), exponents);
        Map<String, Measured> measured = new HashMap<>();
        importances.forEach(each -> measured.put(
                each.variable().id(),
                new Measured(
                        each, measured.size() + 1, PathPrediction.tierOf(measured.size() + 1, importances.size()))));
        variables = forecast.variables().stream()
                .map(each -> new VariableRow(
                        each.variable(), each, measured.get(each.variable().id())))
                .sorted(Comparator.comparingInt(row -> row.measured() == null
                        ? Integer.MAX_VALUE
                        : row.measured().rank()))
                .toList();
    }

    public ReliabilityAnalysis reliability() {
        return reliability;
    }

    public CriticalPath path() {
        return path;
    }

    public PathPrediction forecast() {
        return forecast;
    }

    /** Those of the files that the settings report on, the highest priority first. */
    public List<MethodPriority> methods() {
        return reliability.priorities().methods().stream()
                .filter(method -> reliability
                        .analysis()
                        .settings()
                        .reportsOn(method.place().file()))
                .toList();
    }

    public ResultTable<MethodPriority> methodTable() {
        return new ResultTable<>(methods(), ReliabilityColumns.ofMethods(this::isOnPath));
    }

    public ResultTable<VariableRow> variableTable() {
        return new ResultTable<>(variables, ReliabilityColumns.VARIABLES);
    }

    public boolean isOnPath(MethodPriority method) {
        return path.methods().contains(method.key());
    }

    /** The measured ones by their measured importance, then the rest by their predicted one. */
    public List<VariableRow> variables() {
        return variables;
    }

    /** The gaps in the tests first, and then in the order of the variables. */
    public List<TrialRow> trials() {
        TestIds ids = reliability.analysis().recording().ids();
        Map<String, Integer> places = new HashMap<>();
        variables.forEach(row -> places.put(row.variable().id(), places.size()));
        return Stream.ofNullable(campaign)
                .flatMap(each -> each.trials().stream())
                .sorted(Comparator.<Injection, Boolean>comparing(trial -> trial.effect() != TrialEffect.UNNOTICED)
                        .thenComparing(trial -> places.getOrDefault(trial.variable(), places.size())))
                .map(trial -> TrialRow.of(trial, ids))
                .toList();
    }

    /** The faults that changed the flow while their test passed. */
    public List<TrialRow> unnoticed() {
        return trials().stream()
                .filter(trial -> trial.effect().equals(TrialEffect.UNNOTICED.label()))
                .toList();
    }

    public String pathSentence() {
        return "The critical path of " + ShortNames.ofMethod(path.root().key()) + " has "
                + NumberFormats.count(path.variables().size(), "variable") + " in "
                + NumberFormats.count(path.methods().size(), "method") + ".";
    }

    public String campaignSentence() {
        if (campaign == null || campaign.trials().isEmpty()) {
            return "Nothing is measured yet.";
        }
        Multiset<TrialEffect> effects = campaign.trials().stream()
                .map(Injection::effect)
                .collect(Collectors.toCollection(() -> EnumMultiset.create(TrialEffect.class)));
        return "Measured "
                + NumberFormats.count(
                        (int) variables.stream()
                                .filter(row -> row.measured() != null)
                                .count(),
                        "variable")
                + " in " + NumberFormats.count(effects.size(), "trial") + ": "
                + effects.entrySet().stream()
                        .map(each -> String.format(
                                Locale.ROOT,
                                "%,d %s",
                                each.getCount(),
                                each.getElement().label().replace('-', ' ')))
                        .collect(Collectors.joining(", "))
                + ".";
    }

    public List<String> notes() {
        return campaign == null || reliability.isCurrent(campaign)
                ? List.of()
                : List.of("The measured figures are from a campaign on earlier sources.");
    }
}
