package dev.barbell.core.report.diagram;

import java.util.Optional;
import java.util.Set;

/**
 * The colours and strokes of a diagram. States differ in stroke as well as in colour. Colours are 0xRRGGBB.
 *
 * @param lit the ids of the nodes and edges that are lit up. If there are any, the rest fade
 * @param selected the id of the node with the focus, or empty
 */
public record DiagramStyle(boolean dark, Set<String> lit, String selected) {
    public static final DiagramStyle PLAIN = new DiagramStyle(false, Set.of(), "");

    public record Stroke(int colour, int width, boolean dotted) {}

    public int background() {
        return dark ? 0x2B2B2B : 0xFFFFFF;
    }

    public int accent() {
        return dark ? 0x6CB4FF : 0x1663C7;
    }

    public int text(String id) {
        return faded(id, dark ? 0xF0F0F0 : 0x1C1C1C);
    }

    public Stroke stroke(Diagram.State state) {
        int grey = dark ? 0xA8A8A8 : 0x707070;
        return switch (state) {
            case PLAIN -> new Stroke(grey, 1, false);
            case TESTED -> new Stroke(dark ? 0x7CCB8E : 0x2B7A3D, 2, true);
            case UNTESTED -> new Stroke(dark ? 0xFF7B6B : 0xCF2E1C, 3, false);
        };
    }

    /** A lit edge keeps its state's stroke, and is drawn over a band of the accent. */
    public Stroke stroke(Diagram.Edge edge) {
        Stroke base = stroke(edge.state());
        int colour = edge.state() == Diagram.State.PLAIN && lit.contains(edge.id())
                ? accent()
                : faded(edge.id(), base.colour());
        return new Stroke(colour, base.width() + (int) Math.round(4 * edge.weight()), base.dotted());
    }

    public Optional<Stroke> band(Diagram.Edge edge) {
        return lit.contains(edge.id())
                ? Optional.of(new Stroke(
                        mix(background(), accent(), 0.3), stroke(edge).width() + 7, false))
                : Optional.empty();
    }

    public Stroke border(Diagram.Node node) {
        if (node.id().equals(selected) || lit.contains(node.id())) {
            return new Stroke(accent(), node.id().equals(selected) ? 4 : 2, false);
        }
        Stroke base = stroke(node.state() == Diagram.State.UNTESTED ? node.state() : Diagram.State.PLAIN);
        return new Stroke(faded(node.id(), base.colour()), Math.min(base.width(), 2), false);
    }

    public int fill(Diagram.Node node) {
        int cool = node.round() ? mix(background(), accent(), 0.15) : mix(background(), 0x808080, dark ? 0.25 : 0.08);
        return faded(node.id(), mix(cool, dark ? 0xB4491A : 0xFF8A3D, node.heat()));
    }

    private int faded(String id, int colour) {
        return lit.isEmpty() || lit.contains(id) ? colour : mix(colour, background(), 0.55);
    }

    private static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share) << shift;
        }
        return mixed;
    }
}
