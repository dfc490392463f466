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
            new File("data/rate.txt").renameTo(new File("data/old")); | rate
            Office.spare().open();                  | spare
            Office.Mode.INSTANCE.isLoud = true;     | mode
            Office.hire("clerk");                   | staff
            Office.close();                         | closed
            Office.plan("Monday", "clerk");         | shifts
            Office.till("front").open();            | front
            Office.mail().add("bill");              | mail
            Office.OPTIONS.setProperty("mode", ""); | options
            Office.CLERK.set("clerk");              | clerk
            Office.clock = () -> 2;                 | clock
            Support.update("insert into sale values (2)"); Support.updateAndRollBack("delete from sale"); | database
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
    void aFileThatItNoLongerDeletesCountsToo() throws Exception {
        String delete = "new File(\"data/lock\").delete();";
        project.edit("EarlyTest.java", NOTHING, "new File(\"data/lock\").createNewFile(); " + delete)
                .run(0, "--affected");

        assertThat(Fixture.failed(project.edit("EarlyTest.java", delete, "").run(1, "--affected")))
                .isEqualTo("noLock");
    }

    @Test
    void aNewTestRunsAfterThoseThatLeaveWhatItUses() throws Exception {
        project.edit("OfficeTest.java", "/* further */", "@Test void first() { assertEquals(1, Shop.nextNumber()); }");

        assertThat(Fixture.failed(project.run(1, "--affected"))).isEqualTo("first");
    }

    @Test
    void soDoesATestOfChangedCode() throws Exception {
        project.edit("EarlyTest.java", NOTHING, "java.util.Locale.setDefault(java.util.Locale.GERMANY);")
                .run(0, "--affected");
        assertThat(Fixture.ran(project.edit("Office.java", "String.valueOf(price)", "\"\" + price")
                        .run(0, "--affected")))
                .isEqualTo("early label");

        project.edit("Office.java", "\"\" + price", "String.format(\"%.1f\", price)")
                .run(0, "--affected", "--budget", "1m");
        assertThat(Fixture.failed(project.run(1, "--affected")))
                .as("the run after one that could not check it")
                .isEqualTo("label");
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
