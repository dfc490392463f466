package dev.barbell.cli;

import static dev.barbell.core.report.DiversityTables.figure;

import dev.barbell.cli.output.Table;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.report.DiversityTables.Part;
import dev.barbell.model.program.Names;
import dev.barbell.model.text.Figures;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.io.FilenameUtils;

/** Prints a scope as text: its files or its conditionals, its hot spots, then its π and rank. */
record DiversityListing(DiversityJson figures, TopOption top, Terminal terminal) {
    private static final int ROWS = 15;
    private static final int CONDITIONALS = 40;

    void print() {
        boolean small = figures.files().size() < 2;
        if (small) {
            conditionals();
            dependent();
        } else {
            files();
        }
        hotSpots();
        terminal.line(figures.summary());
        if (small && figures.suggestion() != null) {
            terminal.line(figures.suggestion().words());
        } else if (!small && !figures.hotSpots().isEmpty()) {
            terminal.line(
                    "π is 0 where all tests push the code the same way. No input may exist for a suggestion. --scope shows a part in full.");
        }
        terminal.notes(figures.notes());
    }

    private void conditionals() {
        Table table = new Table()
                .left("Conditional")
                .left("Kind")
                .right("Tests")
                .right("True")
                .right("False")
                .right("Diversity")
                .right("Data diversity")
                .right("Deviation")
                .left("Method");
        top.section(
                terminal,
                table,
                figures.conditionals(),
                CONDITIONALS,
                site -> table.add(
                        site.where(),
                        site.kind(),
                        "" + site.tests(),
                        "" + site.timesTrue(),
                        "" + site.timesFalse(),
                        figure(site.diversity()),
                        figure(site.dataDiversity()),
                        figure(site.standardDeviation()),
                        Names.ofMethod(site.method())));
    }

    private void dependent() {
        Table table = new Table().left("Dependent test").left("Its vector is");
        top.section(
                terminal, table, figures.dependent(), ROWS, test -> table.add(terminal.name(test.id()), test.how()));
    }

    private void files() {
        Table table = new Table()
                .right("π")
                .right("Data diversity")
                .right("Tests")
                .right("Reached")
                .right("Conditionals")
                .left("File");
        List<Part> leastDiverseFirst = figures.files().stream()
                .sorted(Comparator.comparing(Part::pi, Comparator.nullsLast(Comparator.naturalOrder())))
                .toList();
        top.section(
                terminal,
                table,
                leastDiverseFirst,
                ROWS,
                file -> table.add(
                        figure(file.pi()),
                        figure(file.dataDiversity()),
                        "" + file.tests(),
                        "" + file.reached(),
                        "" + file.conditionals(),
                        FilenameUtils.getName(file.name())));
    }

    private void hotSpots() {
        Table table = new Table()
                .right("π")
                .right("Tests")
                .right("Alike")
                .right("Risk")
                .left("Hot spot")
                .left("Suggestion");
        top.section(
                terminal,
                table,
                figures.hotSpots(),
                ROWS,
                spot -> table.add(
                        figure(spot.pi()),
                        "" + spot.tests(),
                        "" + spot.alike(),
                        Figures.risk(spot.risk()),
                        Names.ofMethod(spot.method()) + ":" + spot.line(),
                        spot.advice()));
    }
}
