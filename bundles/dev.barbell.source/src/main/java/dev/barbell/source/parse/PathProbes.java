package dev.barbell.source.parse;

import dev.barbell.model.program.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.TryStatement;

/**
 * A body's regions, and the text that reports how each run of them ended. A loop's round is reported when the next
 * starts or the body ends, since a {@code finally} in a loop would change what the compiler knows of assignments.
 */
final class PathProbes {
    private final ScannedBody body;
    private final List<ScannedRegion> regions = new ArrayList<>();
    private boolean throwsItself;

    PathProbes(ScannedBody body) {
        this.body = body;
    }

    /** The first is the body's own. */
    ScannedRegion addRegion(int line, int lastLine, int entries, boolean mayThrow) {
        int index = regions.size();
        int thrown = mayThrow ? body.newCounters(2) : Region.NEVER;
        ScannedRegion region = new ScannedRegion(
                new Region(line, lastLine, entries, thrown, Region.Tracking.COUNTED, List.of()),
                () -> body.variable("Marks" + index + "_"));
        regions.add(region);
        return region;
    }

    int indexOf(ScannedRegion region) {
        return regions.indexOf(region);
    }

    /** A {@code throw} ends a piece, where any other exception cuts it short. */
    void insertThrowing(int position) {
        if (!body.isEarly()) {
            throwsItself = true;
            body.method().insert(position, base -> setThrowing("true"));
        }
    }

    /** Returns what catch clauses reset the flag to. In a {@code finally}, a throw may be on its way. */
    String insertTrying(TryStatement attempt) {
        boolean inFinally = Stream.<ASTNode>iterate(attempt, Objects::nonNull, ASTNode::getParent)
                .anyMatch(node -> node.getLocationInParent() == TryStatement.FINALLY_PROPERTY);
        if (!inFinally || body.isEarly()) {
            return "false";
        }
        String saved = "$barbellWasThrowing" + AstNodes.start(attempt);
        body.method()
                .insert(
                        AstNodes.start(StatementProbes.withLabels(attempt)),
                        base -> isThrowingKept() ? "boolean " + saved + "=" + throwing() + ";" : "");
        return saved;
    }

    void insertCaught(int position, String before) {
        if (!body.isEarly()) {
            body.method().insert(position, base -> setThrowing(before));
        }
    }

    private String setThrowing(String value) {
        return isThrowingKept() ? throwing() + "=" + value + ";" : "";
    }

    private boolean isThrowingKept() {
        return throwsItself && !regions.isEmpty();
    }

    private String throwing() {
        return isThrowingKept() ? body.variable("Throwing") : "false";
    }

    String declarations() {
        StringBuilder text = new StringBuilder(isThrowingKept() ? "boolean " + setThrowing("false") : "");
        for (ScannedRegion region : regions) {
            if (region.isMarked()) {
                text.append("long " + region.variable() + (indexOf(region) == 0 ? "=0;" : "=-1;"));
            }
        }
        return text.toString();
    }

    boolean hasHandler() {
        return !regions.isEmpty() && regions.get(0).toModel().thrown() != Region.NEVER;
    }

    String handler(int base) {
        return hasHandler() ? handler(regions.get(0), base) : "";
    }

    private String handler(ScannedRegion region, int base) {
        String exception = body.variable("Thrown");
        return "catch(java.lang.Throwable " + exception + "){" + (region.isMarked() ? region.variable() + "|=" : "")
                + "BarbellProbes.thrown(" + slotOf(region, base) + "," + throwing() + ");throw " + exception + ";}";
    }

    String reports(int base) {
        return regions.stream().map(region -> report(region, base)).collect(Collectors.joining());
    }

    private String report(ScannedRegion region, int base) {
        return region.isMarked() ? "BarbellProbes.passed(" + slotOf(region, base) + "," + region.variable() + ");" : "";
    }

    private int slotOf(ScannedRegion region, int base) {
        return body.slots(base).first() + region.toModel().thrown();
    }

    /** Brackets the body of a loop. {@code entered} is the mark of the loop in the region around it. */
    void fillRound(FlowSites.Anchor anchor, ScannedRegion loop, ScannedRegion.Mark entered) {
        anchor.fill(
                base -> "{" + entered.probe("", ";") + report(loop, base)
                        + (loop.isMarked() ? loop.variable() + "=0;" : "") + "try{",
                base -> "}" + handler(loop, base) + "}");
    }

    List<Region> toModel() {
        return regions.stream().map(ScannedRegion::toModel).toList();
    }
}
