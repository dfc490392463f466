package dev.barbell.core.report;

import com.google.common.base.CaseFormat;
import dev.barbell.core.report.Dataset.Field;
import dev.barbell.core.report.ReliabilityTables.VariableRow;
import dev.barbell.model.reliability.Attribute;
import dev.barbell.model.reliability.Effect;
import dev.barbell.model.reliability.Importance;
import dev.barbell.model.reliability.MethodPriority;
import dev.barbell.model.reliability.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * All that is known of a critical path's methods and variables, for export. The name of a predicted figure starts with
 * "predicted".
 */
public record ReliabilityDatasets(ReliabilityTables tables) {
    public Dataset<MethodPriority> methods() {
        List<Field<MethodPriority>> fields = new ArrayList<>(List.of(
                new Field<>("name", Dataset.Kind.TEXT, MethodPriority::key),
                new Field<>(
                        "file", Dataset.Kind.TEXT, method -> method.routine().path()),
                Field.of("line", method -> method.place().body().line())));
        Attribute.OF_METHODS.forEach(attribute -> fields.add(Field.of(attribute.name(), attribute::of)));
        fields.add(new Field<>("critical", Dataset.Kind.BOOLEAN, tables::isOnPath));
        return new Dataset<>("methods", tables.methods(), fields);
    }

    public Dataset<VariableRow> variables() {
        return variables(tables.variables());
    }

    public static Dataset<VariableRow> variables(List<VariableRow> rows) {
        List<Field<VariableRow>> fields = new ArrayList<>(List.of(
                text("id", Variable::id),
                text("name", Variable::name),
                text("method", variable -> variable.method().isEmpty() ? variable.className() : variable.method()),
                text("kind", variable -> variable.kind().label()),
                text("type", Variable::type),
                text("file", Variable::path),
                Field.of("line", row -> row.variable().line())));
        Attribute.OF_VARIABLES.forEach(
                attribute -> fields.add(Field.of(attribute.name(), row -> attribute.of(row.onPath()))));
        fields.add(
                Field.of("predictedRelativeImportance", row -> row.predicted().relativeImportance()));
        fields.add(Field.of("predictedRank", row -> row.predicted().rank()));
        fields.add(new Field<>(
                "predictedTop", Dataset.Kind.NUMBER, row -> row.predicted().top()));
        fields.add(measured("trials", Importance::trials));
        Stream.of(Effect.values())
                .filter(effect -> effect != Effect.VOID)
                .forEach(effect -> fields.add(measured(
                        CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, effect.name()),
                        each -> each.effects().count(effect))));
        fields.addAll(List.of(
                measured("failureRate", Importance::failureRate),
                measured("failureRateLow", Importance::lowestRate),
                measured("failureRateHigh", Importance::highestRate),
                measured("spatialImpact", Importance::spatial),
                measured("temporalImpact", Importance::temporal),
                measured("importance", Importance::importance),
                measured("relativeImportance", Importance::relativeImportance)));
        return new Dataset<>("variables", rows, fields);
    }

    private static Field<VariableRow> text(String name, Function<Variable, String> value) {
        return new Field<>(name, Dataset.Kind.TEXT, row -> value.apply(row.variable()));
    }

    private static Field<VariableRow> measured(String name, ToDoubleFunction<Importance> value) {
        return Field.of(
                name,
                row -> row.measured() == null
                        ? Double.NaN
                        : value.applyAsDouble(row.measured().importance()));
    }

    public static Dataset<ReliabilityTables.TrialRow> trials(List<ReliabilityTables.TrialRow> rows) {
        return new Dataset<>(
                "trials",
                rows,
                List.of(
                        new Field<>("id", Dataset.Kind.TEXT, ReliabilityTables.TrialRow::id),
                        new Field<>("variable", Dataset.Kind.TEXT, ReliabilityTables.TrialRow::variable),
                        new Field<>("test", Dataset.Kind.TEXT, ReliabilityTables.TrialRow::test),
                        new Field<>("className", Dataset.Kind.TEXT, ReliabilityTables.TrialRow::className),
                        Field.of("line", ReliabilityTables.TrialRow::line),
                        Field.of("read", row -> (double) row.read()),
                        new Field<>("fault", Dataset.Kind.TEXT, ReliabilityTables.TrialRow::fault),
                        new Field<>("effect", Dataset.Kind.TEXT, ReliabilityTables.TrialRow::effect),
                        Field.of("spatialImpact", ReliabilityTables.TrialRow::spatial),
                        Field.of("temporalImpact", ReliabilityTables.TrialRow::temporal)));
    }
}
