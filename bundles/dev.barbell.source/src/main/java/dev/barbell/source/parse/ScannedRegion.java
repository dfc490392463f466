package dev.barbell.source.parse;

import dev.barbell.model.paths.Piece;
import dev.barbell.model.paths.PieceEnumerator;
import dev.barbell.model.program.Condition;
import dev.barbell.model.program.FlowInstruction;
import dev.barbell.model.program.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** A {@link Region} while its flow is written. Jumps go to labels, and a mark gets a bit only if it is used. */
final class ScannedRegion {
    sealed interface Item {}

    static final class Label implements Item {}

    /** Stands for the interval of code that runs whenever its probe has. */
    final class Mark implements Item {
        private int bit = -1;

        void use() {
            if (bit < 0 && !equals(start)) {
                bit = bits++;
            }
        }

        /** The assignment that sets it, between two texts; or nothing if the region can do without. */
        String probe(String before, String after) {
            return bit < 0 || !isMarked() ? "" : before + variable.get() + "|=" + (1L << bit) + "L" + after;
        }

        String ifProbed(String text) {
            return probe("", "").isEmpty() ? "" : text;
        }
    }

    private record Plain(FlowInstruction instruction) implements Item {}

    private record Transfer(FlowInstruction.Kind kind, Label target) implements Item {}

    private final Supplier<String> variable;
    private final Mark start = new Mark();
    private final List<Item> items = new ArrayList<>();
    private final Map<Object, Integer> choices = new HashMap<>();
    private int bits;
    private Region region;

    /** {@code variable} names the local that holds the marks, once the file is scanned. */
    ScannedRegion(Region outline, Supplier<String> variable) {
        region = outline;
        this.variable = variable;
    }

    /** The mark that every run has without a probe. */
    Mark start() {
        return start;
    }

    Mark addMark() {
        Mark mark = new Mark();
        items.add(mark);
        return mark;
    }

    void add(FlowInstruction.Kind kind, int value) {
        items.add(new Plain(new FlowInstruction(kind, value)));
    }

    /** All outcomes of one {@code choice} get the same number. */
    void when(Object choice, Condition condition) {
        items.add(new Plain(new FlowInstruction(
                FlowInstruction.Kind.WHEN, choices.computeIfAbsent(choice, key -> choices.size()), condition)));
    }

    void place(Label label) {
        items.add(label);
    }

    void fork(Label target) {
        items.add(new Transfer(FlowInstruction.Kind.FORK, target));
    }

    void goTo(Label target) {
        items.add(new Transfer(FlowInstruction.Kind.GOTO, target));
    }

    void stop() {
        add(FlowInstruction.Kind.STOP, 0);
    }

    /** Writes a side way, which must end in a jump. */
    void either(Runnable way) {
        Label otherwise = new Label();
        fork(otherwise);
        way.run();
        place(otherwise);
    }

    /** Takes back what {@code writing} adds, to be {@linkplain #paste pasted} wherever it is needed. */
    List<Item> cut(Runnable writing) {
        int from = items.size();
        writing.run();
        List<Item> written = items.subList(from, items.size());
        List<Item> copy = List.copyOf(written);
        written.clear();
        return copy;
    }

    void paste(List<Item> code) {
        Map<Item, Label> fresh = new HashMap<>();
        code.stream().filter(Label.class::isInstance).forEach(label -> fresh.put(label, new Label()));
        for (Item item : code) {
            if (item instanceof Transfer transfer) {
                items.add(new Transfer(transfer.kind(), fresh.getOrDefault(transfer.target(), transfer.target())));
            } else {
                items.add(Objects.requireNonNullElse(fresh.get(item), item));
            }
        }
    }

    /** Settles how the region is tracked, and lets go of the syntax tree. */
    void finish() {
        List<FlowInstruction> flow = assemble();
        Region.Tracking tracking = (bits > Region.MOST_MARKS ? Optional.<List<Piece>>empty() : PieceEnumerator.of(flow))
                .map(pieces -> pieces.size() == 1 ? Region.Tracking.COUNTED : Region.Tracking.MARKED)
                .orElse(Region.Tracking.CALLS_ONLY);
        region = new Region(region.line(), region.lastLine(), region.entries(), region.thrown(), tracking, flow);
        items.clear();
        choices.clear();
    }

    private List<FlowInstruction> assemble() {
        items.removeIf(item -> item instanceof Mark mark && mark.bit < 0);
        Map<Label, Integer> places = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Label label) {
                places.put(label, i - places.size());
            }
        }
        List<FlowInstruction> flow = new ArrayList<>();
        for (Item item : items) {
            if (item instanceof Plain plain) {
                flow.add(plain.instruction());
            } else if (item instanceof Mark mark) {
                flow.add(new FlowInstruction(FlowInstruction.Kind.MARK, mark.bit));
            } else if (item instanceof Transfer transfer) {
                flow.add(new FlowInstruction(transfer.kind(), Objects.requireNonNull(places.get(transfer.target()))));
            }
        }
        return flow;
    }

    boolean isMarked() {
        return region.tracking() == Region.Tracking.MARKED;
    }

    String variable() {
        return variable.get();
    }

    Region toModel() {
        return region;
    }
}
