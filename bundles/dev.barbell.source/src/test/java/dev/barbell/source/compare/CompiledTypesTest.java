package dev.barbell.source.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.barbell.model.recording.CompiledType;
import dev.barbell.source.copy.ClassFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.FileUtils;

class CompiledTypesTest {
    /** Each is a method whose one changeable number the compiler puts in another place. */
    private static final List<String> FORMS = List.of(
            "int m%d() { return %d; }",
            "java.util.function.IntSupplier m%d() { return () -> %d; }",
            "Object m%d() { return new Object() { public int hashCode() { return %d; } }; }",
            "Runnable m%d() { return () -> new Thread() { public void run() { Runnable inner = () -> setPriority(%d); } }; }",
            "String m%d(Thread.State state) { switch (state) { case NEW: return \"a$%d\"; default: return null; } }");

    private static CompiledType compile(List<String> methods, String separator) throws IOException {
        Path folder = Files.createTempDirectory("compiled");
        try {
            Path file = Files.writeString(
                    folder.resolve("Shop.java"), "class Shop {" + String.join(separator, methods) + "}");
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-g", "-proc:none", file.toString()))
                    .isZero();
            ClassFiles classes = ClassFiles.in(List.of(folder));
            return CompiledTypes.of(
                    classes.names().stream()
                            .flatMap(name -> classes.read(name).stream())
                            .toList(),
                    List.of());
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    @Property(seed = "14", tries = 12)
    void onlyTheEditedMethodDiffersThoughLinesMoveAndAnotherIsAddedAhead(@ForAll Random random) throws IOException {
        int[] forms = random.ints(5, 0, FORMS.size()).toArray();
        List<String> methods = new ArrayList<>(IntStream.range(0, forms.length)
                .mapToObj(i -> FORMS.get(forms[i]).formatted(i, 1))
                .toList());
        CompiledType before = compile(methods, " ");
        assertThat(compile(methods, "\n\n").code()).isEqualTo(before.code());
        int edited = random.nextInt(forms.length);
        methods.set(edited, FORMS.get(forms[edited]).formatted(edited, 2));
        assertThat(compile(methods, " ").declarations()).isEqualTo(before.declarations());
        methods.add(0, FORMS.get(random.nextInt(FORMS.size())).formatted(9, 1));

        CompiledType after = compile(methods, "\n");

        assertThat(Maps.difference(before.methods(), after.methods()).entriesDiffering())
                .containsOnlyKeys("m" + edited);
        assertThat(after.declarations()).isNotEqualTo(before.declarations());
        assertThat(after.head()).isEqualTo(before.head());
    }
}
