package dev.barbell.protocol;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Writes and reads messages, field by field in the order of their names. Java's own serialization would be subject to
 * the filters that a user's tests set, and any library would show on their class path.
 */
public final class MessageStream {
    private static final ClassValue<Collection<Field>> FIELDS = new ClassValue<Collection<Field>>() {
        @Override
        protected Collection<Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new TreeMap<>();
            for (Field field : type.asSubclass(Message.class).getFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    fields.put(field.getName(), field);
                }
            }
            return fields.values();
        }
    };

    private MessageStream() {}

    public static void send(Message message, DataOutputStream out) throws IOException {
        try {
            out.writeUTF(message.getClass().getName());
            write(message, out);
            out.flush();
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Message receive(DataInputStream in) throws IOException {
        try {
            return (Message) read(Class.forName(in.readUTF(), false, Message.class.getClassLoader()), in);
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new IOException("That is no message", e);
        }
    }

    private static void write(Object value, DataOutputStream out) throws IOException, IllegalAccessException {
        if (value instanceof Integer || value instanceof Long) {
            out.writeLong(((Number) value).longValue());
        } else if (value instanceof Double) {
            out.writeDouble((Double) value);
        } else if (value instanceof Boolean) {
            out.writeBoolean((Boolean) value);
        } else if (value instanceof String || value instanceof Enum) {
            writeBytes(value.toString().getBytes(StandardCharsets.UTF_8), out);
        } else if (value instanceof int[]) {
            ByteBuffer all = ByteBuffer.allocate(Integer.BYTES * ((int[]) value).length);
            all.asIntBuffer().put((int[]) value);
            writeBytes(all.array(), out);
        } else if (value instanceof long[]) {
            ByteBuffer all = ByteBuffer.allocate(Long.BYTES * ((long[]) value).length);
            all.asLongBuffer().put((long[]) value);
            writeBytes(all.array(), out);
        } else if (value instanceof Collection) {
            out.writeInt(((Collection<?>) value).size());
            for (Object element : (Collection<?>) value) {
                write(element, out);
            }
        } else if (value instanceof Map) {
            out.writeInt(((Map<?, ?>) value).size());
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                write(entry.getKey(), out);
                write(entry.getValue(), out);
            }
        } else {
            for (Field field : FIELDS.get(value.getClass())) {
                write(field.get(value), out);
            }
        }
    }

    private static void writeBytes(byte[] bytes, DataOutputStream out) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static Object read(Type type, DataInputStream in) throws IOException, ReflectiveOperationException {
        if (type == int.class) {
            return (int) in.readLong();
        } else if (type == long.class) {
            return in.readLong();
        } else if (type == double.class) {
            return in.readDouble();
        } else if (type == boolean.class) {
            return in.readBoolean();
        } else if (type == String.class) {
            return new String(readBytes(in).array(), StandardCharsets.UTF_8);
        } else if (type == int[].class) {
            ByteBuffer bytes = readBytes(in);
            int[] numbers = new int[bytes.capacity() / Integer.BYTES];
            bytes.asIntBuffer().get(numbers);
            return numbers;
        } else if (type == long[].class) {
            ByteBuffer bytes = readBytes(in);
            long[] numbers = new long[bytes.capacity() / Long.BYTES];
            bytes.asLongBuffer().get(numbers);
            return numbers;
        }
        return type instanceof Class ? readObject((Class<?>) type, in) : readAll((ParameterizedType) type, in);
    }

    private static Object readObject(Class<?> type, DataInputStream in)
            throws IOException, ReflectiveOperationException {
        if (type.isEnum()) {
            return type.getField((String) read(String.class, in)).get(null);
        }
        Object message = type.asSubclass(Message.class).getConstructor().newInstance();
        for (Field field : FIELDS.get(type)) {
            field.set(message, read(field.getGenericType(), in));
        }
        return message;
    }

    private static Object readAll(ParameterizedType type, DataInputStream in)
            throws IOException, ReflectiveOperationException {
        Type[] parts = type.getActualTypeArguments();
        Map<Object, Object> map = new LinkedHashMap<>();
        List<Object> list = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            if (type.getRawType() == Map.class) {
                map.put(read(parts[0], in), read(parts[1], in));
            } else {
                list.add(read(parts[0], in));
            }
        }
        return type.getRawType() == Map.class ? map : type.getRawType() == Set.class ? new LinkedHashSet<>(list) : list;
    }

    private static ByteBuffer readBytes(DataInputStream in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return ByteBuffer.wrap(bytes);
    }
}
