package dev.barbell.core.store;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.reflect.TypeToken;
import dev.barbell.model.recording.SuiteId;
import dev.barbell.model.recording.TestKey;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Copies between a record of the model and its stored counterpart, component by component of the same name. If the
 * model renames a component, making the copier fails, and {@link InModel} on the stored one mends that.
 */
final class RecordCopier<M, S> {
    /** The name that a stored component has in the model. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface InModel {
        String value();
    }

    private interface Copy {
        @Nullable
        Object of(@Nullable Object value) throws ReflectiveOperationException;
    }

    private final Class<M> model;
    private final Class<S> stored;
    private final Copy storing;
    private final Copy loading;

    RecordCopier(Class<M> model, Class<S> stored) {
        this.model = model;
        this.stored = stored;
        storing = between(TypeToken.of(model), TypeToken.of(stored));
        loading = between(TypeToken.of(stored), TypeToken.of(model));
    }

    S toStored(M value) {
        return stored.cast(apply(storing, value));
    }

    /** Throws an unchecked exception for what the model's constructors refuse. */
    M toModel(S value) {
        return model.cast(apply(loading, value));
    }

    private static Object apply(Copy copy, Object value) {
        try {
            return Objects.requireNonNull(copy.of(value));
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private static Copy between(TypeToken<?> from, TypeToken<?> to) {
        Class<?> type = to.getRawType();
        if (from.equals(to)) {
            return value -> value;
        } else if (type == String.class) {
            return value -> Objects.toString(value, "");
        } else if (type == TestKey.class) {
            return value -> "".equals(value) ? null : TestKey.valueOf((String) Objects.requireNonNull(value));
        } else if (type == SuiteId.class) {
            return value -> new SuiteId((String) Objects.requireNonNull(value));
        } else if (type == List.class) {
            Type element = List.class.getTypeParameters()[0];
            Copy copy = between(from.resolveType(element), to.resolveType(element));
            return list -> Lists.transform((List<?>) Objects.requireNonNull(list), each -> apply(copy, each)).stream()
                    .toList();
        }
        return betweenRecords(from, to);
    }

    private static Copy betweenRecords(TypeToken<?> from, TypeToken<?> to) {
        Map<String, Field> sources = Maps.uniqueIndex(fieldsOf(from), RecordCopier::nameOf);
        List<Field> targets = fieldsOf(to);
        List<Copy> parts = new ArrayList<>();
        for (Field target : targets) {
            Field source = Objects.requireNonNull(sources.get(nameOf(target)), from + " has no " + nameOf(target));
            Copy copy = between(from.resolveType(source.getGenericType()), to.resolveType(target.getGenericType()));
            source.setAccessible(true);
            parts.add(value -> copy.of(source.get(value)));
        }
        Constructor<?> canonical = Stream.of(to.getRawType().getDeclaredConstructors())
                .filter(each -> List.of(each.getParameterTypes()).equals(Lists.transform(targets, Field::getType)))
                .findFirst()
                .orElseThrow();
        canonical.setAccessible(true);
        return value -> {
            @Nullable Object[] arguments = new Object[parts.size()];
            for (int i = 0; value != null && i < arguments.length; i++) {
                arguments[i] = parts.get(i).of(value);
            }
            return value == null ? null : canonical.newInstance(arguments);
        };
    }

    private static List<Field> fieldsOf(TypeToken<?> type) {
        Map<String, Field> fields = Maps.uniqueIndex(List.of(type.getRawType().getDeclaredFields()), Field::getName);
        return Stream.of(type.getRawType().getRecordComponents())
                .map(each -> fields.get(each.getName()))
                .toList();
    }

    private static String nameOf(Field field) {
        InModel renamed = field.getAnnotation(InModel.class);
        return renamed == null ? field.getName() : renamed.value();
    }
}
