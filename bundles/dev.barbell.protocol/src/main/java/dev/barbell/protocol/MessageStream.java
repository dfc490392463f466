package dev.barbell.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One direction of a connection. Each method writes the value and returns it, or ignores it and returns what it reads.
 */
public abstract class MessageStream {
    public static void send(Message message, DataOutputStream out) throws IOException {
        MessageStream wire = new Sending(out);
        wire.text(message.getClass().getName());
        message.transfer(wire);
        out.flush();
    }

    public static Message receive(DataInputStream in) throws IOException {
        MessageStream wire = new Receiving(in);
        try {
            Message message = blank(Class.forName(wire.text(""), false, Message.class.getClassLoader())
                    .asSubclass(Message.class));
            message.transfer(wire);
            return message;
        } catch (ClassNotFoundException | ClassCastException e) {
            throw new IOException("That is no message", e);
        }
    }

    private static <M extends Message> M blank(Class<M> type) throws IOException {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        }
    }

    abstract int number(int value) throws IOException;

    abstract long number(long value) throws IOException;

    abstract byte[] bytes(byte[] value) throws IOException;

    final double number(double value) throws IOException {
        return Double.longBitsToDouble(number(Double.doubleToLongBits(value)));
    }

    final boolean flag(boolean value) throws IOException {
        return number(value ? 1 : 0) != 0;
    }

    String text(String value) throws IOException {
        return new String(bytes(value.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8);
    }

    @SuppressWarnings("EnumOrdinal") // Both ends are from one build.
    final <E extends Enum<E>> E constant(E value) throws IOException {
        int ordinal = number(value.ordinal());
        return ordinal == value.ordinal() ? value : value.getDeclaringClass().getEnumConstants()[ordinal];
    }

    final int[] numbers(int[] values) throws IOException {
        ByteBuffer all = ByteBuffer.allocate(Integer.BYTES * values.length);
        all.asIntBuffer().put(values);
        IntBuffer passed = ByteBuffer.wrap(bytes(all.array())).asIntBuffer();
        int[] result = passed.remaining() == values.length ? values : new int[passed.remaining()];
        passed.get(result);
        return result;
    }

    final long[] numbers(long[] values) throws IOException {
        ByteBuffer all = ByteBuffer.allocate(Long.BYTES * values.length);
        all.asLongBuffer().put(values);
        LongBuffer passed = ByteBuffer.wrap(bytes(all.array())).asLongBuffer();
        long[] result = passed.remaining() == values.length ? values : new long[passed.remaining()];
        passed.get(result);
        return result;
    }

    final List<String> texts(Collection<String> values) throws IOException {
        List<String> result = new ArrayList<>();
        Iterator<String> given = values.iterator();
        for (int left = number(values.size()); left > 0; left--) {
            result.add(text(given.hasNext() ? given.next() : ""));
        }
        return result;
    }

    final Map<String, String> map(Map<String, String> values) throws IOException {
        List<String> keys = texts(values.keySet());
        Iterator<String> each = texts(values.values()).iterator();
        Map<String, String> result = new LinkedHashMap<>();
        keys.forEach(key -> result.put(key, each.next()));
        return result;
    }

    final <M extends Message> List<M> parts(List<M> values, Class<M> type) throws IOException {
        List<M> result = new ArrayList<>();
        for (int size = number(values.size()); result.size() < size; ) {
            M part = values.isEmpty() ? blank(type) : values.get(result.size());
            part.transfer(this);
            result.add(part);
        }
        return result;
    }

    private static final class Sending extends MessageStream {
        private final DataOutputStream out;

        Sending(DataOutputStream out) {
            this.out = out;
        }

        @Override
        int number(int value) throws IOException {
            out.writeInt(value);
            return value;
        }

        @Override
        long number(long value) throws IOException {
            out.writeLong(value);
            return value;
        }

        @Override
        byte[] bytes(byte[] value) throws IOException {
            out.writeInt(value.length);
            out.write(value);
            return value;
        }
    }

    private static final class Receiving extends MessageStream {
        private final DataInputStream in;

        Receiving(DataInputStream in) {
            this.in = in;
        }

        @Override
        int number(int value) throws IOException {
            return in.readInt();
        }

        @Override
        long number(long value) throws IOException {
            return in.readLong();
        }

        @Override
        byte[] bytes(byte[] value) throws IOException {
            byte[] read = new byte[in.readInt()];
            in.readFully(read);
            return read;
        }
    }
}
