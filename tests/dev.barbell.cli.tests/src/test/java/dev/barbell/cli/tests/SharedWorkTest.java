package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Work that one test does and a later one only uses must select both. */
class SharedWorkTest {
    private static Fixture recorded;

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        recorded = Fixture.named("shared-work", folder)
                .withoutMaven()
                .with("--class-path", Fixture.jars("guava|failureaccess"), "--class-path", "src/main/resources");
        assertThat(recorded.json("record").get("failed").getAsInt()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Rates.java       | 101    | computed
            Rates.java       | 102    | putAfterGet
            Rates.java       | 103    | doubleChecked
            Rates.java       | 104    | flagged
            Rates.java       | 105    | ofSingleton
            Rates.java       | 106    | supplied
            Rates.java       | 107    | inList
            Rates.java       | 108    | atomic
            Rates.java       | 109    | threadLocal
            Rates.java       | 110    | wrapped
            Rates.java       | 111    | ofFixture
            Rates.java       | 112    | ofLazyFixture
            Rates.java       | 113    | ofBaseClass
            Rates.java       | 114    | inRootStore
            Rates.java       | 116    | inFile
            Rates.java       | 117    | ofNumber
            Rates.java       | 118    | split
            Rates.java       | 119    | handedOver
            Rates.java       | 120    | ofConstant
            Rates.java       | 121    | registered
            motto.txt        | Onward | motto
            words.properties | hello  | bundle
            """)
    void reachesTheTestThatDidItAndTheOneThatUsesIt(String file, String value, String test, @TempDir Path folder)
            throws Exception {
        assertThat(recorded.copyTo(folder).edit(file, value, "0").affected()).isEqualTo(test + " " + test);
    }

    @Test
    void aLazyFieldOfATestsOwnObjectIsNotShared(@TempDir Path folder) throws Exception {
        assertThat(recorded.copyTo(folder).edit("Rates.java", "115", "0").affected())
                .isEqualTo("costly");
    }

    @Test
    void isNoPartOfWhatALaterTestCovers() throws Exception {
        assertThat(rows(recorded.json("tests", "--method", "Rates.computed"), "tests", "id"))
                .containsExactly("app.FirstTest#computed");
    }
}
