package dev.barbell.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestShapesTest {
    @Test
    void aTestThatMayOverrideOneOfALibraryHasNoShape(@TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("Sample.java"), """
                class Kit {}
                class Sample extends Kit { void test() {} }""");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();
        assertThat(new TestShapes(List.of(folder)).of("Sample", "Sample", "test"))
                .isNotNull();

        Files.delete(folder.resolve("Kit.class"));

        assertThat(new TestShapes(List.of(folder)).of("Sample", "Sample", "test"))
                .isNull();
    }
}
