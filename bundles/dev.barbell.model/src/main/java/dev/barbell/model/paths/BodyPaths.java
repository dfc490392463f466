package dev.barbell.model.paths;

import dev.barbell.model.program.Program;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/** The regions of one method or lambda: its own, then its loops'. */
public record BodyPaths(List<TakenRegion> regions) {
    public Program.Place place() {
        return regions.get(0).place();
    }

    public String name() {
        return regions.get(0).name();
    }

    public List<TakenPiece> pieces() {
        return regions.stream().flatMap(region -> region.pieces().stream()).toList();
    }

    public List<TakenPiece> untested() {
        return pieces().stream().filter(piece -> !piece.isTested()).toList();
    }

    public boolean isOverLimit() {
        return regions.stream().anyMatch(TakenRegion::isOverLimit);
    }

    /** The tests that entered it. */
    public RoaringBitmap tests() {
        return regions.get(0).entered();
    }

    /** The tests with a run that an exception cut short. */
    public RoaringBitmap cutShort() {
        return regions.get(0).cutShort();
    }

    /** The tests with a whole run that fits no piece. */
    public RoaringBitmap misfits() {
        return RoaringBitmap.or(regions.stream().map(TakenRegion::misfits).iterator());
    }
}
