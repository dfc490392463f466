package dev.barbell.cli.watch;

import dev.barbell.cli.command.ExitCodes;
import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Printout;
import dev.barbell.cli.output.ProgressBar;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.WatchLoop;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.host.InputException;
import dev.barbell.core.project.BuildHost;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;

@Command(name = "watch", description = "Run the affected tests after each save, until you quit.")
public final class WatchCommand extends FormattedCommand {
    private static final Map<Character, WatchLoop.Request> KEYS =
            Map.of('r', WatchLoop.Request.AFFECTED, 'a', WatchLoop.Request.ALL, 'q', WatchLoop.Request.QUIT);

    @Override
    protected void prepare(ProjectSession session, Terminal terminal) {
        if (format() == Format.CSV) {
            throw new InputException("watch has no CSV. Use --format json, which prints an object on each line.");
        }
    }

    @Override
    protected Printout execute(ProjectSession session, BuildHost unused) throws IOException {
        List<Path> folders = project().foldersOf(session.root());
        return terminal -> {
            WatchOutput output = format() == Format.JSON
                    ? new WatchJson(terminal)
                    : new WatchText(terminal, id -> commandLine("run", "--test", id));
            WatchRounds rounds = new WatchRounds(
                    output,
                    () -> new ProgressBar(terminal, isVerbose()),
                    (progress, tests) -> host(session, progress, tests));
            WatchLoop loop = session.watch(OrderRequest.USUAL, rounds);
            try (Keyboard keyboard = new Keyboard(
                    terminal,
                    key -> Optional.ofNullable(KEYS.get(Character.toLowerCase(key)))
                            .ifPresent(loop::request))) {
                loop.run(folders);
            } catch (InterruptedException byCtrlC) {
                // That is the usual way to quit.
            } finally {
                output.clearStatus();
            }
            exitWith(rounds.isGreen() ? ExitCodes.DONE : ExitCodes.TEST_FAILED);
        };
    }
}
