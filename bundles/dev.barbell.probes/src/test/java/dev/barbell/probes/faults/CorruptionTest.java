package dev.barbell.probes.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CorruptionTest {
    @Property(seed = "71", tries = 300)
    void aFlipChangesOneBitAndKeepsTheType(@ForAll long seed, @ForAll long bits) {
        assertThat(Long.bitCount(bits ^ (Long) flipped(seed, bits))).isOne();
        assertThat(Integer.bitCount((int) bits ^ (Integer) flipped(seed, (int) bits)))
                .isOne();
        assertThat(Integer.bitCount(((short) bits ^ (Short) flipped(seed, (short) bits)) & 0xffff))
                .isOne();
        assertThat(Integer.bitCount(((byte) bits ^ (Byte) flipped(seed, (byte) bits)) & 0xff))
                .isOne();
        assertThat(Integer.bitCount((char) bits ^ (Character) flipped(seed, (char) bits)))
                .isOne();
        assertThat(Long.bitCount(Double.doubleToRawLongBits(bits)
                        ^ Double.doubleToRawLongBits((Double) flipped(seed, (double) bits))))
                .isOne();
        assertThat(flipped(seed, bits < 0)).isEqualTo(bits >= 0);
    }

    @Property(seed = "72", tries = 200)
    void aFlipChangesOneCharacterOrOneElement(@ForAll long seed) {
        assertThat(((String) flipped(seed, "\0\0\0\0"))
                        .chars()
                        .map(Integer::bitCount)
                        .sum())
                .isOne();
        int[] cells = new int[5];
        assertThat(flipped(seed, cells)).isSameAs(cells);
        assertThat(Arrays.stream(cells).map(Integer::bitCount).sum()).isOne();
    }

    @Property(seed = "73", tries = 200)
    void aChosenValueIsNullZeroOrABoundAndNeverTheValueItself(@ForAll long seed, @ForAll int value) {
        assertThat(new Corruption(seed, 1).of(value))
                .isIn(0, Integer.MIN_VALUE, Integer.MAX_VALUE)
                .isNotEqualTo(value);
        assertThat(new Corruption(seed, 1).of("text")).isNull();
    }

    private static Object flipped(long seed, Object value) {
        return new Corruption(seed, 0).of(value);
    }
}
