package dev.barbell.cli.paths;

import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.Column;
import dev.barbell.core.report.PathColumns;
import dev.barbell.core.report.ResultTable;
import dev.barbell.core.report.diagram.CallDiagram;
import dev.barbell.model.paths.CallCoverage;
import dev.barbell.model.program.MethodNames;
import dev.barbell.model.text.NumberFormats;
import java.util.List;

/** Lists the calls from method to method below an entry method. */
record CallListing(RecordingAnalysis analysis, TopOption top, Format format, List<String> notes) {
    private record Json(int untested, ResultTable<CallCoverage.Call> calls, List<String> notes) {}

    Printout of(CallDiagram graph) {
        MethodNames names = analysis.pathCoverage().names();
        List<Column<CallCoverage.Call>> columns = List.of(
                PathColumns.tests("", (CallCoverage.Call call) -> call.tests().getCardinality())
                        .field("tests"),
                Column.text("Caller", "", 50, call -> names.of(call.caller())),
                Column.field("caller", call -> call.caller().body().key()),
                Column.count("Line", "", CallCoverage.Call::line).field("line"),
                Column.text("Callee", "", 50, call -> names.of(call.callee())),
                Column.field("callee", call -> call.callee().body().key()));
        ResultTable<CallCoverage.Call> table = new ResultTable<>(top.of(graph.calls()), columns);
        int untested = (int)
                graph.calls().stream().filter(call -> call.tests().isEmpty()).count();
        return format.of(
                table,
                List.of(NumberFormats.count(graph.calls().size(), "call") + ", " + untested
                        + " untested. --depth goes further down."),
                () -> new Json(untested, table, notes),
                notes);
    }
}
