package dev.barbell.cli.command;

import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.OrderRequest;
import dev.barbell.core.change.GitRevision;
import dev.barbell.core.change.Revision;
import dev.barbell.model.order.Strategy;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that order tests. */
public final class OrderOptions {
    @Option(
            names = "--strategy",
            paramLabel = "S",
            completionCandidates = Names.class,
            description = "How to order the tests: ${COMPLETION-CANDIDATES} (default: barbell.conf's, or auto).")
    private @Nullable Strategy strategy;

    @Option(names = "--seed", paramLabel = "N", description = "For the random strategy (default: 0).")
    private long seed;

    @Option(
            names = "--since",
            paramLabel = "REVISION",
            description = "Count what differs from this Git revision as changed, too.")
    private @Nullable String since;

    private boolean revisionMissing;

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Strategy.runnable().stream().map(Strategy::toString).iterator();
        }
    }

    public OrderRequest request(ProjectSession session) throws IOException {
        Revision revision =
                since == null ? null : GitRevision.find(session.root(), since).orElse(null);
        revisionMissing = since != null && revision == null;
        strategy = OrderRequest.of(strategy).strategyIn(session.settings());
        return new OrderRequest(strategy, seed, revision);
    }

    /** The rest is known once there is a request. */
    public Strategy strategy() {
        return Objects.requireNonNull(strategy);
    }

    public boolean revisionMissing() {
        return revisionMissing;
    }

    public List<String> notes(List<String> further) {
        Stream<String> own = revisionMissing
                ? Stream.of("Git has no revision '" + since
                        + "' here, so every test is due. In a shallow clone, fetch that revision first.")
                : Stream.empty();
        return Stream.concat(own, further.stream()).toList();
    }
}
