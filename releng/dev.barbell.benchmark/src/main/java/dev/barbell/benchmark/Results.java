package dev.barbell.benchmark;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finished steps, each in a file, so that a benchmark can be stopped and go on. */
record Results(Path home, boolean again) {
    interface Step<T> {
        T take() throws IOException, InterruptedException;
    }

    /** Takes the step if it is {@code wanted} and has no result yet. Nothing if it then still has none. */
    <T> Optional<T> of(String name, boolean wanted, Class<T> type, Step<T> step)
            throws IOException, InterruptedException {
        Path result = home.resolve(name + ".json");
        if (wanted && (again || !Files.exists(result))) {
            System.err.println("Working on " + result + ". The logs are beside it.");
            Files.writeString(result, new Gson().toJson(step.take()));
        }
        return Files.exists(result)
                ? Optional.of(new Gson().fromJson(Files.readString(result), type))
                : Optional.empty();
    }
}
