package dev.barbell.core.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import dev.barbell.model.recording.TestInput;
import dev.barbell.protocol.AgentSettings;
import dev.barbell.protocol.Interval;
import dev.barbell.protocol.Message;
import dev.barbell.protocol.MessageStream;
import dev.barbell.protocol.Report;
import dev.barbell.protocol.Request;
import dev.barbell.protocol.TrialMessages;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ProtocolTest {
    private static final List<Class<?>> MESSAGES = Stream.concat(
                    Stream.of(AgentSettings.class),
                    Stream.of(Report.class, Request.class, TrialMessages.class)
                            .flatMap(group -> Stream.of(group.getClasses())))
            .filter(Message.class::isAssignableFrom)
            .sorted(Comparator.comparing(Class::getName))
            .<Class<?>>map(type -> type)
            .toList();

    @Property(seed = "1", tries = 50)
    void everyMessageArrivesAsItWasSent(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        List<Object> sent = new ArrayList<>();
        for (Class<?> type : MESSAGES) {
            Message message = (Message) any(type, random);
            MessageStream.send(message, new DataOutputStream(bytes));
            sent.add(message);
        }

        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        for (Object message : sent) {
            assertThat(MessageStream.receive(in))
                    .hasSameClassAs(message)
                    .usingRecursiveComparison()
                    .isEqualTo(message);
        }
        assertThat(sent).hasSizeGreaterThan(15);
        assertThat(in.available()).isZero();
    }

    private static Object any(Type type, Random random) throws ReflectiveOperationException {
        int size = random.nextInt(4);
        if (type instanceof ParameterizedType container) {
            List<Object> elements = new ArrayList<>();
            for (int i = 0; i < size; i++) {
                elements.add(any(container.getActualTypeArguments()[0], random));
            }
            if (container.getRawType() == Map.class) {
                return Maps.toMap(elements, key -> key + "'s value");
            }
            return container.getRawType() == Set.class ? new LinkedHashSet<>(elements) : elements;
        }
        Class<?> plain = (Class<?>) type;
        Map<Class<?>, Object> simple = Map.of(
                int.class, random.nextInt(),
                long.class, random.nextLong(),
                double.class, random.nextGaussian(),
                boolean.class, random.nextBoolean(),
                String.class, "\0é\n😀".repeat(size == 3 && random.nextInt(50) == 0 ? 10_000 : size) + random.nextInt(),
                int[].class, random.ints(size).toArray(),
                long[].class, random.longs(size).toArray());
        if (simple.containsKey(plain)) {
            return simple.get(plain);
        } else if (plain.isEnum()) {
            return plain.getEnumConstants()[random.nextInt(plain.getEnumConstants().length)];
        }
        Object message = plain.getConstructor().newInstance();
        for (Field field : plain.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                field.set(message, any(field.getGenericType(), random));
            }
        }
        return message;
    }

    @Test
    void noOtherClassIsMadeForASender() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new DataOutputStream(bytes).writeUTF(Thread.class.getName());

        assertThatThrownBy(
                        () -> MessageStream.receive(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()))))
                .isInstanceOf(IOException.class)
                .hasMessage("That is no message");
    }

    @Test
    void theModelKnowsEveryKindOfInputThatIsSent() {
        assertThat(Stream.of(TestInput.Kind.values()).map(Enum::name))
                .containsAll(
                        Stream.of(Interval.Used.Kind.values()).map(Enum::name).toList());
    }
}
