package dev.barbell.maven.extension;

import java.lang.reflect.Field;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The parameters of a plug-in that Maven has configured and is about to run. Versions differ in which they have. */
final class MojoFields {
    private final Object mojo;

    MojoFields(Object mojo) {
        this.mojo = mojo;
    }

    Optional<Object> get(String name) {
        try {
            Field field = field(name);
            return Optional.ofNullable(field == null ? null : field.get(mojo));
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    String text(String name) {
        return get(name).map(Object::toString).orElse("");
    }

    boolean isTrue(String name) {
        return Boolean.parseBoolean(text(name));
    }

    /** Does nothing if there is no such parameter. */
    void set(String name, Object value) {
        try {
            Field field = field(name);
            if (field != null) {
                field.set(mojo, value);
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private @Nullable Field field(String name) {
        for (Class<?> type = mojo.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        return null;
    }
}
