package dev.barbell.cli.tests;

import static dev.barbell.cli.tests.Result.rows;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The recording is of today's files, so only the revision can make a test affected. */
class SinceTest {
    private static Fixture recorded;
    private Fixture project;

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        recorded = Fixture.named("changes", folder).withoutMaven();
        recorded.json("record");
    }

    @BeforeEach
    void commit(@TempDir Path folder) throws Exception {
        project = recorded.copyTo(folder)
                .edit("Parser.java", "return -1", "return -2")
                .git("init", "--initial-branch=main")
                .commit();
        project.git("checkout", "-b", "topic")
                .edit("Parser.java", "return -2", "return -1")
                .commit();
    }

    private static String affectedSince(Fixture clone, String revision) throws Exception {
        return Fixture.ran(clone.run(0, "--affected", "--since", revision));
    }

    private Fixture cloned(String... options) throws Exception {
        project.git("config", "uploadpack.allowFilter", "true")
                .git(Stream.of(
                                List.of("clone"),
                                List.of(options),
                                List.of(project.path("").toUri().toString(), "../clone"))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
        Fixture clone = project.inModule("../clone").withoutMaven();
        FileUtils.copyDirectory(
                project.path(".barbell").toFile(), clone.path(".barbell").toFile());
        return clone;
    }

    @Test
    void whatTheOtherBranchHasDoneSinceTheyPartedDoesNotCount() throws Exception {
        project.git("checkout", "main")
                .edit("Parser.java", "code + 1", "code + 2")
                .commit()
                .git("checkout", "topic");

        assertThat(affectedSince(project, "main")).isEqualTo("negative");
    }

    @Test
    void aCloneWithoutOldContentsOrWithOtherLineEndsHasTheSameChanges() throws Exception {
        assertThat(affectedSince(cloned("--filter=blob:none", "--config", "core.autocrlf=true"), "origin/main"))
                .isEqualTo("negative");
    }

    @Test
    void aSubmodulesFilesAreComparedWithItsOwnEarlierCommit() throws Exception {
        project.git("rm", "-r", "--cached", "src/main").git("-C", "src/main", "init");
        for (String[] edit : new String[][] {{"code + 1", "code + 2"}, {"code + 2", "code + 1"}}) {
            project.edit("Parser.java", edit[0], edit[1])
                    .git("-C", "src/main", "add", "--all")
                    .git("-C", "src/main", "commit", "--message", "A change")
                    .commit();
        }

        assertThat(affectedSince(project, "HEAD")).isEmpty();
        assertThat(affectedSince(project, "HEAD~1")).isEqualTo("one two");
    }

    @Test
    void aMissingRevisionRunsEverything() throws Exception {
        JsonObject run = project.run(0, "--affected", "--since", "origin/main");

        assertThat(rows(run, "tests", "id")).hasSize(5);
        assertThat(run.get("notes").toString()).contains("no revision 'origin/main'");
    }
}
