package dev.barbell.cli;

import dev.barbell.cli.output.Format;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.Scopes;
import dev.barbell.core.analysis.Zoom;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.DiversityTables;
import dev.barbell.model.diversity.Diversity;
import dev.barbell.model.diversity.Scope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "diversity",
        description = "Show how differently the tests push the code, and where they all push it the same way.")
final class DiversityCommand extends ProjectCommand<Listing> {

    @Option(
            names = "--scope",
            paramLabel = "X",
            description =
                    "A package, class or method; Steps.java or Steps.java:10-20; or zoom for the lines between zoom markers.")
    private @Nullable String scopeName;

    @Option(
            names = "--angle",
            arity = "2",
            paramLabel = "TEST",
            description = "Show the angle between two tests, and their counts.")
    private List<String> angle = new ArrayList<>();

    @Option(
            names = "--min-pi",
            paramLabel = "P",
            description = "Exit with 1 unless the scope's π is at least this, from 0 to 1.")
    private @Nullable Double minimum;

    @Option(
            names = "--unreached",
            paramLabel = "V",
            description =
                    "The value of a conditional that a test never reached: 0 (the default), or one beyond ±1 as in the paper.")
    private double unreached;

    @Mixin
    private final FormatOption output = new FormatOption();

    @Mixin
    private final TopOption top = new TopOption();

    private Optional<String> shortfall = Optional.empty();

    @Override
    Listing compute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        checkOptions();
        RecordingAnalysis analysis = session.analysis(host);
        host.progress().stage("Measuring diversity", Progress.UNKNOWN);
        long start = System.nanoTime();
        Diversity diversity = new Diversity(analysis.recording(), unreached);
        Zoom zoom = Zoom.in(diversity, analysis.sources());
        Scope scope = scopeName == null
                ? diversity.project()
                : new Scopes(analysis.recording(), diversity, zoom).named(scopeName);
        List<String> notes = new ArrayList<>(analysis.notes());
        notes.addAll(zoom.problems());
        if (scopeName == null && !zoom.regions().isEmpty()) {
            notes.add("The sources have zoom markers. --scope zoom shows only the lines between them.");
        }
        DiversityTables tables = new DiversityTables(analysis, diversity, scope);
        shortfall = Optional.ofNullable(minimum)
                .flatMap(least -> shortfall(diversity.spread(scope).pi(), least));
        if (!angle.isEmpty()) {
            return AngleListing.of(tables, angle, output.format(), notes);
        } else if (output.format() == Format.CSV) {
            return terminal -> {
                tables.writeMatrix(terminal.out());
                notes.forEach(terminal::message);
            };
        }
        if (output.format() == Format.JSON) {
            DiversityJson json = DiversityJson.of(tables, top.or(Integer.MAX_VALUE), notes, start);
            return terminal -> terminal.json(json);
        }
        DiversityJson figures = DiversityJson.of(tables, Integer.MAX_VALUE, notes, start);
        return terminal -> new DiversityListing(figures, top, terminal).print();
    }

    private void checkOptions() {
        if (minimum != null && !(minimum >= 0 && minimum <= 1)) {
            throw new InputException("π is never " + minimum + ". Give --min-pi a number from 0 to 1.");
        } else if (unreached != 0 && !(Math.abs(unreached) > 1 && Math.abs(unreached) <= 100)) {
            throw new InputException("--unreached cannot be " + unreached
                    + ". Give 0, or a number beyond ±1 and within ±100, such as 2.");
        } else if (angle.size() > 2) {
            throw new InputException("--angle is there more than once. Give it once, with two tests.");
        }
    }

    /** A scope with no π fails too, or a build would pass on code that its tests no longer reach. */
    private static Optional<String> shortfall(OptionalDouble pi, double least) {
        if (pi.isEmpty()) {
            return Optional.of("The scope has no π, so it does not reach --min-pi " + least
                    + ". Add tests, or choose another scope.");
        }
        return Optional.of(pi.getAsDouble())
                .filter(found -> found < least)
                .map(found -> String.format(
                        Locale.ROOT,
                        "π is %.6f, below --min-pi %s. Add a test that pushes the code another way.",
                        found,
                        least));
    }

    @Override
    int print(Listing listing, Terminal terminal) throws IOException {
        listing.print(terminal);
        terminal.out().flush();
        shortfall.ifPresent(terminal::message);
        return shortfall.isPresent() ? Main.BELOW_MINIMUM : Main.DONE;
    }
}
