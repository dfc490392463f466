package dev.barbell.ui.paths;

import com.google.common.collect.Sets;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.report.PathSummary;
import dev.barbell.core.report.diagram.CallDiagram;
import dev.barbell.core.report.diagram.Diagram;
import dev.barbell.core.report.diagram.PathDiagram;
import dev.barbell.model.paths.BodyPaths;
import dev.barbell.model.paths.PathTree;
import dev.barbell.model.paths.TakenPiece;
import dev.barbell.model.paths.WholePath;
import dev.barbell.ui.graph.GraphPane;
import dev.barbell.ui.jobs.ErrorDialogs;
import dev.barbell.ui.workspace.SourceOpener;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Draws one method, as its paths or as the calls below it, and keeps what the user has opened. */
final class MethodGraph {
    /** What is drawn. It has the calls only while they are shown, and else the paths. */
    record Drawn(PathTree tree, Optional<PathDiagram> paths, Optional<CallDiagram> calls, List<TestRow> tests) {}

    /** The ids of the boxes that the user has opened or closed, against how they are at first. */
    private record Toggled(Set<String> inPaths, Set<String> inCalls) {
        static final Toggled NONE = new Toggled(Set.of(), Set.of());
    }

    private final GraphPane pane;
    private final Consumer<Optional<Drawn>> onDrawn;
    private @Nullable RecordingAnalysis analysis;
    private @Nullable BodyPaths method;
    private Optional<Drawn> drawn = Optional.empty();
    private Toggled toggled = Toggled.NONE;
    private Set<String> closedLoops = Set.of();
    private boolean showsCalls;

    MethodGraph(Composite parent, SourceOpener sources, Consumer<Optional<Drawn>> onDrawn) {
        this.onDrawn = onDrawn;
        pane = new GraphPane(parent, sources, this::toggle);
    }

    Optional<Drawn> drawn() {
        return drawn;
    }

    void show(RecordingAnalysis from, @Nullable BodyPaths next) {
        boolean same = method != null
                && next != null
                && method.place().body().key().equals(next.place().body().key());
        analysis = from;
        method = next;
        draw(same ? toggled : Toggled.NONE, same, this::showNothing, () -> {});
    }

    void showCalls(boolean calls) {
        if (showsCalls != calls) {
            showsCalls = calls;
            draw(toggled, false, this::showNothing, () -> {});
        }
    }

    private void showNothing(String why) {
        drawn = Optional.empty();
        pane.say(why);
        onDrawn.accept(drawn);
    }

    private void toggle(Diagram.Node node) {
        Set<String> ids = Set.copyOf(
                drawn.flatMap(Drawn::paths).map(paths -> paths.stepsIn(node)).orElse(List.of(node.id())));
        draw(
                showsCalls
                        ? new Toggled(toggled.inPaths(), flipped(toggled.inCalls(), ids))
                        : new Toggled(flipped(toggled.inPaths(), ids), toggled.inCalls()),
                true,
                ErrorDialogs::show,
                () -> {});
    }

    private static Set<String> flipped(Set<String> some, Set<String> others) {
        return Set.copyOf(Sets.symmetricDifference(some, others));
    }

    private void draw(Toggled next, boolean keepPlace, Consumer<String> ifRefused, Runnable then) {
        RecordingAnalysis from = analysis;
        BodyPaths body = method;
        boolean asCalls = showsCalls;
        if (from == null || body == null) {
            showNothing("The recording has no method with paths here. Choose main code or a test.");
            return;
        }
        pane.show(
                () -> {
                    PathTree tree =
                            from.tree(body, (id, depth) -> next.inPaths().contains(id));
                    Set<String> closed = flipped(
                            PathDiagram.loopsToClose(from.tree(body, PathTree.Opening.toDepth(0))), next.inPaths());
                    Drawn scene = new Drawn(
                            tree,
                            asCalls ? Optional.empty() : Optional.of(new PathDiagram(from, tree, closed)),
                            asCalls ? Optional.of(callsOf(from, body, next.inCalls())) : Optional.empty(),
                            TestRow.of(body, from.recording()));
                    return new GraphPane.Scene(
                            scene.calls()
                                    .map(CallDiagram::diagram)
                                    .orElseGet(() -> scene.paths().orElseThrow().narrowDiagram()),
                            scene.calls()
                                    .map(CallDiagram::caption)
                                    .orElseGet(() -> body.name() + ": "
                                            + PathSummary.of(List.of(from.describe(body)))
                                                    .inPlainWords() + "."),
                            () -> {
                                toggled = next;
                                closedLoops = closed;
                                drawn = Optional.of(scene);
                                onDrawn.accept(drawn);
                                then.run();
                            });
                },
                keepPlace,
                ifRefused);
    }

    private static CallDiagram callsOf(RecordingAnalysis analysis, BodyPaths body, Set<String> toggled) {
        Set<String> open = flipped(CallDiagram.boxesToOpen(analysis, body.place()), toggled);
        return new CallDiagram(analysis, body.place(), (id, depth) -> open.contains(id));
    }

    /** Opens the loops around a piece of the method first. */
    void light(TakenPiece piece) {
        Optional<PathTree> tree = drawn.flatMap(scene -> PathDiagram.treesIn(scene.tree())
                .filter(each -> each.region().equals(piece.region()))
                .findFirst());
        Set<String> around = tree.stream()
                .flatMap(found -> closedLoops.stream().filter(loop -> found.id().startsWith(loop + "/")))
                .collect(Collectors.toSet());
        if (around.isEmpty()) {
            light(tree.map(found -> new WholePath.Part(found, piece)).stream().toList());
        } else {
            draw(
                    new Toggled(flipped(toggled.inPaths(), around), toggled.inCalls()),
                    true,
                    ErrorDialogs::show,
                    () -> light(piece));
        }
    }

    void light(List<WholePath.Part> parts) {
        pane.light(drawn.flatMap(Drawn::paths).map(paths -> paths.idsOf(parts)).orElse(Set.of()));
    }

    /** Returns whether the test is on any of the graph. */
    boolean lightTest(int test) {
        Set<String> ids = drawn.flatMap(scene -> scene.paths()
                        .map(paths -> paths.idsOf(test))
                        .or(() -> scene.calls().map(calls -> calls.idsOf(test))))
                .orElse(Set.of());
        pane.light(ids);
        return !ids.isEmpty();
    }
}
