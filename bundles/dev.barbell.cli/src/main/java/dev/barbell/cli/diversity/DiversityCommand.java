package dev.barbell.cli.diversity;

import dev.barbell.cli.command.ExitCodes;
import dev.barbell.cli.command.FormattedCommand;
import dev.barbell.cli.command.TopOption;
import dev.barbell.cli.output.Printout;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.ProjectSession;
import dev.barbell.core.analysis.RecordingAnalysis;
import dev.barbell.core.analysis.ScopeLookup;
import dev.barbell.core.analysis.ZoomComments;
import dev.barbell.core.host.InputException;
import dev.barbell.core.host.Progress;
import dev.barbell.core.project.BuildHost;
import dev.barbell.core.report.DiversityColumns;
import dev.barbell.core.report.DiversityTables;
import dev.barbell.core.report.ResultTable;
import dev.barbell.model.diversity.CodeScope;
import dev.barbell.model.diversity.Diversity;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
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
public final class DiversityCommand extends FormattedCommand {
    private static final int ROWS = 15;
    private static final int CONDITIONALS = 40;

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
    private final TopOption top = new TopOption();

    @Override
    protected Printout execute(ProjectSession session, BuildHost host) throws IOException, InterruptedException {
        checkOptions();
        RecordingAnalysis analysis = session.analysis(host);
        host.progress().stage("Measuring diversity", Progress.UNKNOWN);
        long start = System.nanoTime();
        Diversity diversity = new Diversity(analysis.recording(), unreached);
        ZoomComments zoom = ZoomComments.in(diversity, analysis.sources());
        CodeScope scope = scopeName == null
                ? diversity.project()
                : new ScopeLookup(analysis.recording(), diversity, zoom).named(scopeName);
        List<String> notes = new ArrayList<>(analysis.notes());
        notes.addAll(zoom.problems());
        if (scopeName == null && !zoom.regions().isEmpty()) {
            notes.add("The sources have zoom markers. --scope zoom shows only the lines between them.");
        }
        DiversityTables tables = new DiversityTables(analysis, diversity, scope);
        Printout result = angle.isEmpty()
                ? format().of(
                                terminal -> print(DiversityJson.of(tables, Integer.MAX_VALUE, notes, start), terminal),
                                () -> DiversityJson.of(tables, top.or(Integer.MAX_VALUE), notes, start),
                                tables::writeMatrix,
                                notes)
                : AngleListing.of(tables, angle, notes).in(format());
        Optional<String> shortfall = Optional.ofNullable(minimum)
                .flatMap(least -> shortfall(diversity.spread(scope).pi(), least));
        exitWith(shortfall.isPresent() ? ExitCodes.BELOW_MINIMUM : ExitCodes.DONE);
        return terminal -> {
            result.printTo(terminal);
            terminal.out().flush();
            shortfall.ifPresent(terminal::message);
        };
    }

    /** Its files or its conditionals, its hot spots, and then its π and rank. */
    private void print(DiversityJson figures, Terminal terminal) {
        boolean small = figures.files().size() < 2;
        if (small) {
            top.print(new ResultTable<>(figures.conditionals(), DiversityColumns.CONDITIONALS), CONDITIONALS, terminal);
            top.print(new ResultTable<>(figures.dependent(), DiversityColumns.DEPENDENT_TESTS), ROWS, terminal);
        } else {
            List<DiversityTables.Part> leastDiverseFirst = figures.files().stream()
                    .sorted(Comparator.comparing(
                            DiversityTables.Part::pi, Comparator.nullsLast(Comparator.naturalOrder())))
                    .toList();
            top.print(new ResultTable<>(leastDiverseFirst, DiversityColumns.FILES), ROWS, terminal);
        }
        top.print(figures.hotSpots(), ROWS, terminal);
        terminal.line(figures.summary());
        if (small && figures.suggestion() != null) {
            terminal.line(figures.suggestion().words());
        } else if (!small && !figures.hotSpots().rows().isEmpty()) {
            terminal.line(
                    "π is 0 where all tests push the code the same way. No input may exist for a suggestion. --scope shows a part in full.");
        }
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
}
