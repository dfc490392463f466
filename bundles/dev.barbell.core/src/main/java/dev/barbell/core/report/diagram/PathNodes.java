package dev.barbell.core.report.diagram;

import com.google.common.base.Ascii;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.diagram.Diagram.Node;
import dev.barbell.core.report.diagram.Diagram.State;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.paths.TakenRegion;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.source.compare.CodeQuotes;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.roaringbitmap.RoaringBitmap;

/** Makes the boxes of a {@link PathDiagram}. */
final class PathNodes {
    private static final int LONGEST_HEADER = 40;

    private final RecordingAnalysis analysis;
    private final Function<String, Optional<CodeQuotes>> quotes;

    PathNodes(RecordingAnalysis analysis) {
        this.analysis = analysis;
        quotes = analysis.sources().quotes();
    }

    static String sign(boolean open) {
        return open ? "▾ " : "▸ ";
    }

    Node start(String id, TakenRegion region) {
        return new Node(
                id,
                region.name() + limitOf(region),
                tooltipOf(region),
                State.PLAIN,
                true,
                0,
                false,
                sourceOf(region, region.region().line()));
    }

    Node end(String id, String label, TakenRegion region) {
        return new Node(
                id,
                label,
                tooltipOf(region),
                State.PLAIN,
                true,
                0,
                false,
                sourceOf(region, region.region().lastLine()));
    }

    /** A closed one says how much is untested in it. */
    Node loop(String id, PathTree body, boolean open) {
        TakenRegion loop = body.region();
        String header = quotes.apply(loop.place().file().path())
                .map(code -> PathEdge.withoutQualifiers(code.line(loop.region().line()))
                        .replaceFirst("\\s*\\{.*", ""))
                .filter(line -> !line.isEmpty())
                .orElse("loop");
        long untested = open
                ? 0
                : PathDiagram.treesIn(body)
                        .mapToLong(tree -> untestedIn(tree.region()))
                        .sum();
        return new Node(
                id,
                sign(open)
                        + Ascii.truncate(header, LONGEST_HEADER, "…")
                        + limitOf(loop)
                        + (untested == 0 ? "" : "\n" + untested + " untested inside"),
                tooltipOf(loop),
                untested == 0 ? State.PLAIN : State.UNTESTED,
                true,
                0,
                true,
                sourceOf(loop, loop.region().line()));
    }

    Node call(PathTree tree, FlowInstruction step, boolean open) {
        TakenRegion region = tree.region();
        List<TakenRegion> callees = analysis.pathCoverage().calleesOf(region, step);
        // A callee that is asked to open and has nothing below it is a recursion.
        boolean recursive = !callees.isEmpty()
                && (callees.equals(analysis.pathCoverage()
                                .regionsOf(region.place())
                                .subList(0, 1))
                        || (tree.below().containsKey(step) && tree.below(step).isEmpty()));
        boolean opens = open || (!recursive && !region.isOverLimit() && hasMoreToShow(callees));
        int tests = testsOf(tree, step).getCardinality();
        String target = ShortNames.withoutPackages(
                region.place().body().calls().get(step.value()).target());
        return new Node(
                tree.idOf(step),
                (opens ? sign(open) : "") + region.fullNameOf(step) + (recursive ? " ↻" : ""),
                target + "\nCalled on line " + region.lineOf(step) + (recursive ? ", by recursion" : "")
                        + "\nOn a path of " + NumberFormats.count(tests, "test"),
                tests == 0 ? State.UNTESTED : State.TESTED,
                false,
                0,
                opens,
                sourceOf(region, region.lineOf(step)));
    }

    static boolean hasMoreToShow(List<TakenRegion> callees) {
        return callees.size() > 1
                || callees.stream().anyMatch(callee -> !callee.steps().isEmpty());
    }

    static RoaringBitmap testsOf(PathTree tree, FlowInstruction step) {
        TakenRegion region = tree.region();
        if (!region.isOverLimit()) {
            return RoaringBitmap.or(region.pieces().stream()
                    .filter(taken -> taken.piece().way().contains(step))
                    .map(TakenPiece::tests)
                    .iterator());
        }
        return step.kind() == FlowInstruction.Kind.CALL
                ? region.callersOf(step.value())
                : tree.below(step).get(0).region().entered();
    }

    private static String limitOf(TakenRegion region) {
        return region.isOverLimit() ? "\ntoo many paths: calls only" : "";
    }

    private static long untestedIn(TakenRegion region) {
        return region.pieces().stream()
                .filter(piece -> piece.kind().isUntested())
                .count();
    }

    private static String tooltipOf(TakenRegion region) {
        return region.name() + "\n"
                + NumberFormats.count(
                        (int) region.pieces().stream()
                                .filter(TakenPiece::isPossible)
                                .count(),
                        "path") + ", " + untestedIn(region) + " untested"
                + (region.cutShort().isEmpty()
                        ? ""
                        : "\nAn exception cut a run short in "
                                + NumberFormats.count(region.cutShort().getCardinality(), "test"));
    }

    private Diagram.Source sourceOf(TakenRegion region, int line) {
        return new Diagram.Source(
                analysis.recording()
                        .program()
                        .methods()
                        .get(region.place().method())
                        .className(),
                line);
    }
}
