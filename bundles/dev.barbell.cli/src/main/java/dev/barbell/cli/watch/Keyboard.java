package dev.barbell.cli.watch;

import com.google.common.collect.Lists;
import dev.barbell.cli.output.Terminal;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads standard input key by key. A terminal passes each on at once, and any other input after a line's end. */
final class Keyboard implements Closeable {
    private final Optional<String> earlierMode;

    Keyboard(Terminal terminal, Consumer<Character> pressed) throws IOException {
        earlierMode = terminal.errColumns() > 0 ? stty("-g") : Optional.empty();
        if (earlierMode.isPresent()) {
            stty("-icanon", "-echo", "min", "1");
        }
        Thread reader = new Thread(
                () -> {
                    try {
                        for (int key = System.in.read(); key >= 0; key = System.in.read()) {
                            pressed.accept((char) key);
                        }
                    } catch (IOException noInput) {
                        // Ctrl-C still quits.
                    }
                },
                "Barbell keyboard");
        reader.setDaemon(true);
        reader.start();
    }

    /** Nothing if standard input is no terminal. */
    private static Optional<String> stty(String... arguments) throws IOException {
        Process stty = new ProcessBuilder(Lists.asList("stty", arguments))
                .redirectInput(ProcessBuilder.Redirect.INHERIT)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(stty.getInputStream().readAllBytes(), StandardCharsets.US_ASCII).strip();
        return stty.onExit().join().exitValue() == 0 ? Optional.of(output) : Optional.empty();
    }

    @Override
    public void close() throws IOException {
        if (earlierMode.isPresent()) {
            stty(earlierMode.get());
        }
    }
}
