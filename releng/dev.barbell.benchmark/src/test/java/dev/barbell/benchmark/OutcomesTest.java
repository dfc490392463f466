package dev.barbell.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutcomesTest {
    @Test
    void listsTheMethodsThatDifferOrThatOneSideLacks(@TempDir Path reports) throws IOException {
        Files.writeString(reports.resolve("TEST-a.T.xml"), """
                <testsuite>
                  <testcase classname="a.T" name="same(int)[1]"><skipped/></testcase>
                  <testcase classname="a.T" name="same(int)[2]"/>
                  <testcase classname="a.T" name="differs"><error/></testcase>
                  <testcase classname="a.T" name="missing"/>
                </testsuite>
                """);
        Outcomes barbell = Outcomes.ofRanking("""
                {"tests": [{"id": "a.T#same", "outcome": "passed"}, {"id": "a.T#differs", "outcome": "passed"}]}
                """);

        assertThat(barbell.differencesFrom(Outcomes.ofSurefire(reports)))
                .containsExactly("a.T#differs: PASSED against FAILED", "a.T#missing: null against PASSED");
    }
}
