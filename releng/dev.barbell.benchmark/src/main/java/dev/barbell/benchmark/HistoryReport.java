package dev.barbell.benchmark;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/** The tables of the walks through some repositories' commits. */
record HistoryReport(Map<String, List<HistoryStep>> byProject) {
    private static final String ALL = "All";

    String text() {
        Map<String, List<HistoryStep>> rows = new LinkedHashMap<>(byProject);
        rows.put(ALL, byProject.values().stream().flatMap(List::stream).toList());
        List<HistoryStep.Seeded> seeds = seedsOf(rows.getOrDefault(ALL, List.of()));
        return Markdown.table(
                        List.copyOf(rows.entrySet()),
                        Map.Entry::getKey,
                        "Commits | Share of the suite: mean | Median | Class level: mean | Median | Ratio | End to end, to the build | Ekstazi, to the build",
                        row -> selectionCells(row.getValue()))
                + Markdown.table(
                        List.copyOf(rows.entrySet()),
                        Map.Entry::getKey,
                        "Seeded failures | Failing tests | Missed | Green runs | Median place of the first",
                        row -> seedCells(seedsOf(row.getValue())))
                + Markdown.table(
                        List.of(Seed.Kind.values()),
                        Seed.Kind::label,
                        "Seeded failures | Failing tests | Missed | Green runs | Median place of the first",
                        kind -> seedCells(seeds.stream()
                                .filter(seed -> seed.kind() == kind)
                                .toList()))
                + misses();
    }

    private static List<HistoryStep.Seeded> seedsOf(List<HistoryStep> steps) {
        return steps.stream().flatMap(step -> step.seeds().stream()).toList();
    }

    private static String selectionCells(List<HistoryStep> steps) {
        List<HistoryStep.Selection> all = steps.stream()
                .map(HistoryStep::selection)
                .filter(Objects::nonNull)
                .toList();
        double[] own =
                all.stream().mapToDouble(each -> each.selected() / each.suite()).toArray();
        double[] classLevel = all.stream()
                .mapToDouble(each -> each.classLevel() / each.suite())
                .toArray();
        List<HistoryStep.Selection> withPeer =
                all.stream().filter(each -> each.ekstaziSeconds() != null).toList();
        return Markdown.format(
                "%d | %.0f%% | %.0f%% | %.0f%% | %.0f%% | %.2f | %.2f | %s",
                all.size(),
                100 * StatUtils.mean(own),
                100 * new Median().evaluate(own),
                100 * StatUtils.mean(classLevel),
                100 * new Median().evaluate(classLevel),
                ratio(all, HistoryStep.Selection::selected, HistoryStep.Selection::classLevel),
                ratio(all, HistoryStep.Selection::barbellSeconds, HistoryStep.Selection::buildSeconds),
                withPeer.isEmpty()
                        ? "does not run"
                        : Markdown.format(
                                "%.2f",
                                ratio(
                                        withPeer,
                                        each -> Objects.requireNonNull(each.ekstaziSeconds()),
                                        HistoryStep.Selection::buildSeconds)));
    }

    private static <T> double ratio(List<T> all, ToDoubleFunction<T> part, ToDoubleFunction<T> whole) {
        return all.stream().mapToDouble(part).sum()
                / all.stream().mapToDouble(whole).sum();
    }

    private static String seedCells(List<HistoryStep.Seeded> seeds) {
        double[] places = seeds.stream()
                .mapToDouble(HistoryStep.Seeded::place)
                .filter(place -> place > 0)
                .toArray();
        return Markdown.format(
                "%d | %,d | %d | %d | %s",
                seeds.size(),
                seeds.stream().mapToInt(HistoryStep.Seeded::failing).sum(),
                seeds.stream().mapToInt(seed -> seed.missed().size()).sum(),
                seeds.stream().filter(seed -> seed.code() == 0).count(),
                places.length == 0 ? "" : Markdown.format("%.1f", new Median().evaluate(places)));
    }

    private String misses() {
        StringBuilder lines = new StringBuilder();
        byProject.forEach((project, steps) -> steps.forEach(step -> {
            String where = "- " + project + " at " + step.commit();
            if (!step.missed().isEmpty()) {
                lines.append(where).append(": ").append(step.missed()).append('\n');
            }
            step.seeds().stream()
                    .filter(seed -> !seed.missed().isEmpty())
                    .forEach(seed -> lines.append(
                            where + ", " + seed.kind().label() + " in " + seed.files() + ": " + seed.missed() + "\n"));
        }));
        return lines.toString();
    }
}
