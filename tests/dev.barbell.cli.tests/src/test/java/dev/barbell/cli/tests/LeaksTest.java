package dev.barbell.cli.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An edit to one test may break a later one that uses nothing that has changed. */
class LeaksTest {
    private static final String NOTHING = "/* nothing */";

    private static Fixture recorded;

    private Fixture project;

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        recorded = Fixture.named("leaks", folder).withoutMaven().with("--class-path", Fixture.jars("/h2-"));
        assertThat(recorded.json("record").get("failed").getAsInt()).isZero();
    }

    @BeforeEach
    void copy(@TempDir Path folder) throws Exception {
        project = recorded.copyTo(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Shop.nextNumber();                      | number
            Shop.SALES.incrementAndGet();           | sales
            Shop.offer("tea");                      | offers
            Shop.OFFERS.clear();                    | offers
            Shop.TILL.open();                       | till
            Shop.TILL.ring();                       | rings
            Shop.TILL.note("late");                 | notes
            Support.today = 2;                      | today
            Support.update("insert into sale values (2)"); | database
            new File("data/lock").createNewFile();  | noLock
            new File("data/rate.txt").delete();     | rate
            new File("data/receipt.txt").delete();  | receipt
            """)
    void whatATestNewlyLeavesReachesTheTestsAfterIt(String statement, String failing) throws Exception {
        assertThat(Fixture.failed(
                        project.edit("EarlyTest.java", NOTHING, statement).run(1, "--affected")))
                .isEqualTo(failing);
    }

    @Test
    void soDoesWhatItNoLongerDoes() throws Exception {
        assertThat(Fixture.failed(
                        project.edit("EarlyTest.java", "Shop.nextNumber();", "").run(1, "--affected")))
                .isEqualTo("number");
    }

    @Test
    void whatItUndoesOrKeepsToItselfSelectsNoOthers() throws Exception {
        project.edit("EarlyTest.java", NOTHING, """
                Shop.offer("tea");
                Shop.OFFERS.remove("tea");
                new Shop.Till().open();
                Shop.price("milk");
                Support.updateAndRollBack("insert into sale values (2)");
                new File("data/unread").createNewFile();""");

        assertThat(Fixture.ran(project.run(0, "--affected"))).isEqualTo("early");
    }

    @Test
    void aCommentAffectsTheTestsThatReadLineNumbers() throws Exception {
        JsonObject run = project.edit("Shop.java", "package app;", "// A new line\npackage app;")
                .run(1, "--affected");

        assertThat(Fixture.ran(run)).isEqualTo("line");
    }
}
