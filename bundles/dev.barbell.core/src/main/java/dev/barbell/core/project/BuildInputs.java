package dev.barbell.core.project;

import dev.barbell.core.io.MapDiff;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * All that a build may have read.
 *
 * @param settings digests of what is no file of the project, by the words for each, such as "the environment"
 * @param files digests by absolute path
 */
public record BuildInputs(Map<String, String> settings, Map<String, String> files) {
    private static final Pattern PASSING_VARIABLE = Pattern.compile(
            "_|(OLD)?PWD|SHLVL|COLUMNS|LINES|BARBELL_OPTS|MAVEN_CMD_LINE_ARGS|WINDOWID|SSH_(TTY|CLIENT|CONNECTION)|TMUX\\w*|\\w*SESSION_ID");

    /** Whether it differs from one shell or command to the next, so that no build or test goes by it. */
    public static boolean isPassingVariable(String name) {
        return PASSING_VARIABLE.matcher(name).matches();
    }

    /** In words, those that differ. */
    public List<String> settingsChangedSince(BuildInputs earlier) {
        return List.copyOf(MapDiff.keys(earlier.settings, settings));
    }

    /** Those that are new, gone or different. */
    public List<Path> filesChangedSince(BuildInputs earlier) {
        return MapDiff.keys(earlier.files, files).stream().map(Path::of).toList();
    }
}
