package dev.barbell.core.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    @TempDir
    private Path root;

    private Settings read(String text) throws IOException {
        Files.writeString(root.resolve(Settings.FILE), text);
        return Settings.of(root);
    }

    @Test
    void readsAFileAsPeopleSaveItLikeACleanOne() throws IOException {
        Settings clean = read("keep = a.B#c(int,long)\ntimeout = 90s\ngraph-nodes = 40\nexclude = **/Slow*\n");

        assertThat(clean.kept()).containsExactly("a.B#c(int,long)");
        assertThat(clean.timeLimit()).hasSeconds(90);
        assertThat(clean.graphNodes()).isEqualTo(40);
        assertThat(
                        read(
                                "\uFEFF# Ours\r\n\r\n  KEEP: a.B#c(int,long)  \r\nTimeout\t90 S\rgraph_nodes=40\r\nExclude **/Slow*"))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"  # prices too", "\t// prices too", " ; prices", "\u00A0", "\u00A0# prices", "\u202F\u200B"})
    void whatFollowsAValueIsNoPartOfIt(String after) throws IOException {
        assertThat(read("include\u00A0= **/Price*#a" + after).includes()).containsExactly("**/Price*#a");
    }

    @Test
    void anIdThatLooksLikeACommentIsKeptInQuotes() throws IOException {
        Settings.keep(root, List.of("Features#Sums > Example #1.1"));

        assertThat(Settings.of(root).kept()).containsExactly("Features#Sums > Example #1.1");
    }

    @Test
    void readsHowToCallTheBuild() throws IOException {
        assertThat(read("maven-arg = -Pfast\nmaven-arg -Dkey=a b\nmodules = core, web\nphase = verify")
                        .build())
                .isEqualTo(new Settings.BuildSettings(
                        List.of("-Pfast", "-Dkey=a b"), List.of(), List.of("core", "web"), Optional.of("verify")));
    }

    @Test
    void namesTheLineThatIsWrong() {
        assertThatThrownBy(() -> read("include = # none")).hasMessageContaining("line 1");
        assertThatThrownBy(() -> read("\nkepe = x")).hasMessageStartingWith("barbell.conf, line 2: This is no setting");
        assertThatThrownBy(() -> read("keep =")).hasMessageContaining("line 1");
        assertThatThrownBy(() -> read("timeout = soon")).hasMessageContaining("line 1: 'soon' is not a time");
        assertThatThrownBy(() -> read("timeout = 1m\ntimeout = 2m"))
                .hasMessageContaining("line 2: Line 1 has already set timeout");
    }

    @Test
    void keepingATestLeavesTheRestOfTheFileAsItIs() throws IOException {
        read("# Ours\r\nkeep = A#a");

        Settings.keep(root, List.of("A#a", "A#b"));

        assertThat(Files.readString(root.resolve(Settings.FILE))).isEqualTo("# Ours\r\nkeep = A#a\r\nkeep = A#b\r\n");
    }
}
