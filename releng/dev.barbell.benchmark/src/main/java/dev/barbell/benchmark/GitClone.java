package dev.barbell.benchmark;

import com.google.common.collect.Lists;
import dev.barbell.core.project.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** A working copy of a local repository, with the {@code barbell.conf} that lies in that one. */
record GitClone(Path folder) {
    static GitClone of(Path origin, Path folder) throws IOException, InterruptedException {
        GitClone clone = new GitClone(folder);
        if (!Files.exists(folder)) {
            Files.createDirectories(folder);
            clone.git("clone", "--quiet", "--no-checkout", "--shared", origin.toString(), ".");
        }
        if (Files.exists(origin.resolve(Settings.FILE))) {
            Files.copy(
                    origin.resolve(Settings.FILE), folder.resolve(Settings.FILE), StandardCopyOption.REPLACE_EXISTING);
        }
        return clone;
    }

    /** The lines of its output. */
    List<String> git(String... arguments) throws IOException, InterruptedException {
        return new String(bytes(arguments), StandardCharsets.UTF_8).lines().toList();
    }

    byte[] bytes(String... arguments) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(Lists.asList("git", arguments))
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        byte[] output = process.getInputStream().readAllBytes();
        if (process.waitFor() != 0) {
            throw new IllegalStateException("git " + String.join(" ", arguments) + " has failed in " + folder + ".");
        }
        return output;
    }

    /** Up to the one that is checked out, the oldest first. */
    List<String> lastCommits(int count) throws IOException, InterruptedException {
        return git("log", "--first-parent", "--reverse", "--format=%h", "--abbrev=10", "-n", Integer.toString(count));
    }

    void checkOut(String commit) throws IOException, InterruptedException {
        git("checkout", "--quiet", "--force", "--detach", commit);
    }
}
