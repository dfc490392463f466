package dev.barbell.predict;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Methods or variables, with a number for each attribute. */
public record Dataset(List<String> attributes, List<Row> rows) {
    /**
     * One method or variable.
     *
     * @param project the rows of one are held out together
     * @param path numbers the critical paths of its project, within each of which variables are ranked
     * @param label 1 or 0 for a method on or off the path, and for a variable its measured importance
     */
    public record Row(String project, int path, List<Double> values, double label) {
        public Row {
            Objects.requireNonNull(project, "project");
            values = List.copyOf(values);
        }
    }

    public Dataset {
        attributes = List.copyOf(attributes);
        rows = List.copyOf(rows);
        for (Row row : rows) {
            if (row.values().size() != attributes.size()
                    || !DoubleStream.concat(
                                    row.values().stream().mapToDouble(value -> value), DoubleStream.of(row.label()))
                            .allMatch(value -> value >= 0 && Double.isFinite(value))) {
                throw new IllegalArgumentException(
                        "A row needs a label and " + attributes.size() + " values, all finite and not negative");
            }
        }
    }

    public Dataset plus(Dataset other) {
        return new Dataset(
                attributes, Stream.concat(rows.stream(), other.rows.stream()).toList());
    }

    public List<String> projects() {
        return rows.stream().map(Row::project).distinct().toList();
    }

    /** The indexes of each path's rows. */
    Collection<List<Integer>> paths() {
        return IntStream.range(0, rows.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        row -> Map.entry(rows.get(row).project(), rows.get(row).path()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }

    Dataset only(IntPredicate indexes) {
        return new Dataset(
                attributes,
                IntStream.range(0, rows.size())
                        .filter(indexes)
                        .mapToObj(rows::get)
                        .toList());
    }

    double[] column(int attribute) {
        return rows.stream().mapToDouble(row -> row.values().get(attribute)).toArray();
    }

    double[] labels() {
        return rows.stream().mapToDouble(Row::label).toArray();
    }

    double[] faultProbabilities() {
        return column(attributes.indexOf("faultProbability"));
    }
}
