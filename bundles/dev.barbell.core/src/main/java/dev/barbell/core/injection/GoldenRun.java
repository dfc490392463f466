package dev.barbell.core.injection;

import dev.barbell.core.jvm.TrialJvm;
import dev.barbell.model.text.NumberFormats;
import dev.barbell.protocol.TrialMessages;
import java.util.List;

/** What came of running a test twice without a fault. */
sealed interface GoldenRun {
    /** {@code reads} are, for each variable, those at which a fault can fall. */
    record Usable(TrialJvm.Run run, List<Long> reads) implements GoldenRun {}

    enum LeftOut implements GoldenRun {
        FAILS("not passing alone in a copy of the project"),
        DIFFERS("taking another way or reading other values on a second run"),
        TOO_LONG("being too long to follow"),
        MEMORY("needing more memory, which --memory gives"),
        SOCKET("opening a socket, which --sockets allows");

        private final String reason;

        LeftOut(String reason) {
            this.reason = reason;
        }

        static LeftOut after(TrialMessages.Ending ending) {
            return switch (ending) {
                case HUNG, SILENT -> TOO_LONG;
                case OUT_OF_MEMORY -> MEMORY;
                case SOCKET -> SOCKET;
                default -> FAILS;
            };
        }

        String sentence(List<String> tests) {
            return "Left out " + (tests.size() == 1 ? "" : NumberFormats.count(tests.size(), "test") + ", such as ")
                    + tests.get(0) + ", for " + reason + ".";
        }
    }
}
