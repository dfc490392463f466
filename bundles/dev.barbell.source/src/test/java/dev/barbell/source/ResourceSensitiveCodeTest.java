package dev.barbell.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResourceSensitiveCodeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            long took = -System.nanoTime() + System.nanoTime();                | true
            new java.util.Date(System.currentTimeMillis());                    | false
            new CountDownLatch(0).await(1, TimeUnit.SECONDS);                  | true
            new CountDownLatch(0).await();                                     | false
            new Thread().join(10);                                             | true
            new Thread().join();                                               | false
            Callable<Long> free = Runtime.getRuntime()::freeMemory;            | true
            pause();                                                           | true
            new Callable<>() { public Object call() throws Exception { Thread.sleep(1); return 1; } }; | true
            test();                                                            | false
            """)
    void findsMeasuringAndTimedWaitsThroughHelpers(String body, boolean sensitive, @TempDir Path folder)
            throws Exception {
        Path source = Files.writeString(folder.resolve("Sample.java"), """
                import java.util.concurrent.*;
                class Base { void pause() throws Exception { Thread.sleep(5); } }
                class Sample extends Base { void test() throws Exception { %s } }""".formatted(body));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();

        assertThat(new ResourceSensitiveCode(List.of(folder), List.of())
                        .isReachedFrom(List.of(new ResourceSensitiveCode.MethodName("Sample", "test"))))
                .isEqualTo(sensitive);
    }

    @ParameterizedTest
    @CsvSource({"waits, true", "waitsInALambda, true", "mayCallOneThatWaits, false"})
    void ofTheMainCodeOnlyTheGivenMethodsCount(String method, boolean sensitive, @TempDir Path folder)
            throws Exception {
        Path source = Files.writeString(folder.resolve("Main.java"), """
                class Main {
                    void waits() throws Exception { Thread.sleep(5); }
                    AutoCloseable waitsInALambda() { return () -> Thread.sleep(5); }
                    void mayCallOneThatWaits(boolean does) throws Exception { if (does) waits(); }
                }""");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();

        assertThat(new ResourceSensitiveCode(List.of(), List.of(folder))
                        .isReachedFrom(List.of(new ResourceSensitiveCode.MethodName("Main", method))))
                .isEqualTo(sensitive);
    }
}
