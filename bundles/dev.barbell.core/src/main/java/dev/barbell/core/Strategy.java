package dev.barbell.core;

import dev.barbell.core.host.InputException;
import java.util.Arrays;
import java.util.stream.Collectors;

/** A way to order tests. */
public enum Strategy {
    RI_TCP("ri-tcp");

    public static final Strategy DEFAULT = RI_TCP;

    private final String label;

    Strategy(String label) {
        this.label = label;
    }

    public static Strategy named(String name) {
        return Arrays.stream(values())
                .filter(strategy -> strategy.label.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException("There is no strategy '" + name + "'. Choose from: "
                        + Arrays.stream(values()).map(Strategy::toString).collect(Collectors.joining(", ")) + "."));
    }

    @Override
    public String toString() {
        return label;
    }
}
