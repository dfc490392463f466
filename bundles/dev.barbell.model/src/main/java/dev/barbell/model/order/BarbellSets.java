package dev.barbell.model.order;

import dev.barbell.model.analysis.Analysis;
import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.analysis.RankedTest;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/** Keeps a test's barbells as a compressed bitmap, since a reference for each would outweigh the rest of the model. */
public final class BarbellSets {
    private BarbellSets() {}

    static byte[] pack(RoaringBitmap barbells) {
        ByteBuffer buffer = ByteBuffer.allocate(barbells.serializedSizeInBytes());
        barbells.serialize(buffer);
        return buffer.array();
    }

    static RoaringBitmap unpack(RankedTest test) {
        return new ImmutableRoaringBitmap(ByteBuffer.wrap(test.getBarbellSet())).toRoaringBitmap();
    }

    /** Riskiest first. */
    public static List<Barbell> of(Analysis analysis, RankedTest test) {
        List<Barbell> all = analysis.getBarbells();
        return unpack(test).stream()
                .mapToObj(all::get)
                .sorted(Comparator.comparingDouble(Barbell::getRisk).reversed())
                .toList();
    }
}
