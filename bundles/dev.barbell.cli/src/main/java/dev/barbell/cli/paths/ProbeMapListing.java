package dev.barbell.cli.paths;

import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Program.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Lists each method and conditional with its probes. They are the counters of the stored traces. */
final class ProbeMapListing {
    private static final List<Column<Row>> COLUMNS = List.of(
            Column.text("Kind", "", 10, Row::kind).field("kind"),
            Column.name("Method", "", 50, Row::method).field("method"),
            Column.text(
                    "Place",
                    "",
                    30,
                    row -> FilenameUtils.getName(row.file()) + ":" + row.line()
                            + (row.lastLine() > row.line() ? "-" + row.lastLine() : "")),
            Column.field("file", Row::file),
            Column.field("line", Row::line),
            Column.field("lastLine", Row::lastLine),
            Column.text("Probes", "", 60, Row::probes).field("probes"));

    private record Json(ResultTable<Row> probes) {}

    private record Row(String kind, String method, String file, int line, int lastLine, String probes) {}

    private ProbeMapListing() {}

    static Printout of(List<Place> bodies, TopOption top, Format format) {
        ResultTable<Row> table = new ResultTable<>(
                top.of(bodies.stream().flatMap(ProbeMapListing::rowsOf).toList()), COLUMNS);
        return format.of(table, List.of(), () -> new Json(table), List.of());
    }

    private static Stream<Row> rowsOf(Place place) {
        Body body = place.body();
        int lastLine =
                body.regions().isEmpty() ? body.line() : body.regions().get(0).lastLine();
        List<Row> rows = new ArrayList<>();
        body.conditionals()
                .forEach(conditional -> rows.add(row(
                        place,
                        conditional.kind().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                        conditional.line(),
                        "true " + spelled(place, conditional.whenTrue(), "+") + ", false "
                                + spelled(place, conditional.whenFalse(), "+"))));
        body.switches()
                .forEach(choice -> rows.add(row(
                        place,
                        "switch",
                        choice.line(),
                        "arms "
                                + spelled(
                                        place,
                                        choice.arms().stream()
                                                .map(Body.Switch.Arm::counter)
                                                .toList(),
                                        " "))));
        rows.sort(Comparator.comparingInt(Row::line));
        rows.add(
                0,
                new Row(
                        "method",
                        body.key(),
                        place.file().path(),
                        body.line(),
                        lastLine,
                        "entry " + place.firstCounter()));
        return rows.stream();
    }

    private static Row row(Place place, String kind, int line, String probes) {
        return new Row(kind, place.body().key(), place.file().path(), line, line, probes);
    }

    private static String spelled(Place place, List<Integer> counters, String between) {
        return counters.stream()
                .map(counter -> Integer.toString(place.firstCounter() + counter))
                .collect(Collectors.joining(between));
    }
}
