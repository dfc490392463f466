package dev.barbell.probes.faults;

import org.jspecify.annotations.Nullable;

/** A primitive type, whose values are held as the bits of a {@code long}, with the sign extended. */
enum Primitive {
    BOOLEAN(Boolean.class, 1, 0, 1),
    BYTE(Byte.class, Byte.SIZE, Byte.MIN_VALUE, Byte.MAX_VALUE),
    CHAR(Character.class, Character.SIZE, 0, Character.MAX_VALUE),
    SHORT(Short.class, Short.SIZE, Short.MIN_VALUE, Short.MAX_VALUE),
    INT(Integer.class, Integer.SIZE, Integer.MIN_VALUE, Integer.MAX_VALUE),
    LONG(Long.class, Long.SIZE, Long.MIN_VALUE, Long.MAX_VALUE),
    FLOAT(Float.class, Float.SIZE, Float.floatToRawIntBits(-Float.MAX_VALUE), Float.floatToRawIntBits(Float.MAX_VALUE)),
    DOUBLE(
            Double.class,
            Double.SIZE,
            Double.doubleToRawLongBits(-Double.MAX_VALUE),
            Double.doubleToRawLongBits(Double.MAX_VALUE));

    private static final Primitive[] ALL = values();

    private final Class<?> box;
    final int size;
    final long least;
    final long greatest;

    Primitive(Class<?> box, int size, long least, long greatest) {
        this.box = box;
        this.size = size;
        this.least = least;
        this.greatest = greatest;
    }

    /** Null for an object that is no box. */
    static @Nullable Primitive of(Object value) {
        for (Primitive type : ALL) {
            if (type.box == value.getClass()) {
                return type;
            }
        }
        return null;
    }

    long unbox(Object value) {
        switch (this) {
            case BOOLEAN:
                return (Boolean) value ? 1 : 0;
            case CHAR:
                return (Character) value;
            case FLOAT:
                return Float.floatToRawIntBits((Float) value);
            case DOUBLE:
                return Double.doubleToRawLongBits((Double) value);
            default:
                return ((Number) value).longValue();
        }
    }

    Object box(long bits) {
        switch (this) {
            case BOOLEAN:
                return bits != 0;
            case BYTE:
                return (byte) bits;
            case CHAR:
                return (char) bits;
            case SHORT:
                return (short) bits;
            case INT:
                return (int) bits;
            case FLOAT:
                return Float.intBitsToFloat((int) bits);
            case DOUBLE:
                return Double.longBitsToDouble(bits);
            default:
                return bits;
        }
    }
}
