package dev.barbell.cli;

import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.model.program.Body;
import dev.barbell.model.program.Program.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints each method and conditional with its probes. They are the counters of the stored traces. */
record ProbeMapListing(Terminal terminal, TopOption top) {
    private record Json(List<Row> probes) {}

    private record Row(String kind, String method, String file, int line, int lastLine, String probes) {}

    void print(List<Place> bodies, Format format) throws IOException {
        List<Row> rows = top.of(bodies.stream().flatMap(ProbeMapListing::rowsOf).toList());
        switch (format) {
            case TEXT -> {
                Table table =
                        new Table().left("Kind").left("Method").left("Place").left("Probes");
                rows.forEach(row -> table.add(
                        row.kind(),
                        terminal.name(row.method()),
                        row.file().replaceFirst(".*/", "") + ":" + row.line()
                                + (row.lastLine() > row.line() ? "-" + row.lastLine() : ""),
                        row.probes()));
                table.printTo(terminal);
            }
            case JSON -> terminal.json(new Json(rows));
            case CSV ->
                terminal.csv(
                        List.of("kind", "method", "file", "line", "lastLine", "probes"),
                        rows.stream()
                                .map(row -> List.<Object>of(
                                        row.kind(), row.method(), row.file(), row.line(), row.lastLine(), row.probes()))
                                .toList(),
                        List.of());
        }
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
