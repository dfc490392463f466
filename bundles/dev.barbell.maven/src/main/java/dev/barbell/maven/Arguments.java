package dev.barbell.maven;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command with its options. */
final class Arguments {
    private final List<String> words = new ArrayList<>();

    Arguments(String command) {
        words.add(command);
    }

    Arguments flag(String name, boolean set) {
        if (set) {
            words.add(name);
        }
        return this;
    }

    Arguments value(String name, @Nullable Object value) {
        return flag(name + "=" + value, value != null);
    }

    List<String> words() {
        return words;
    }
}
