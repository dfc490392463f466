package dev.barbell.cli.run;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.barbell.cli.output.Terminal;
import dev.barbell.core.analysis.FailureClues;
import dev.barbell.core.jvm.ObservedTest;
import dev.barbell.core.run.RunReport;
import dev.barbell.model.text.NumberFormats;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A run as text: what it ran for, its notes, each failure, and last the verdict. */
public record RunListing(RunReport report, Function<String, String> rerunCommand) {
    private static final int CHANGES_SHOWN = 3;

    public void print(List<String> notes, Terminal terminal) {
        reasons().ifPresent(terminal::line);
        notes.forEach(note -> terminal.line("Note: " + note));
        FailureListing listing = new FailureListing(terminal);
        for (RunReport.Ran ran : report.failures()) {
            terminal.line("");
            listing.print(ran.id(), ran.result(), ran.clues());
            listing.suspects(
                    "Suspect edit", Lists.transform(ran.clues().usedEdits(), FailureClues.SuspectEdit::suspect));
            ran.clues().otherChanges().forEach(change -> listing.detail("Suspect change: " + change));
            listing.suspects("Suspect code", ran.clues().statements());
            if (!ran.result().test().methodName().equals(ObservedTest.OUTSIDE_TESTS)) {
                listing.detail("Rerun: " + rerunCommand.apply(ran.id()));
            }
        }
        if (!report.failures().isEmpty()) {
            terminal.line("");
        }
        terminal.line(RunSummary.verdict("Ran", report));
    }

    /** The JSON has them all, with their files. */
    static String inShort(String because) {
        return because.replaceFirst(" in .*\\.java$", "");
    }

    private Optional<String> reasons() {
        Multiset<String> changes = Multisets.copyHighestCountFirst(report.tests().stream()
                .flatMap(ran -> ran.because().stream().map(RunListing::inShort).distinct())
                .collect(ImmutableMultiset.toImmutableMultiset()));
        int further = changes.elementSet().size() - CHANGES_SHOWN;
        return changes.isEmpty()
                ? Optional.empty()
                : Optional.of(changes.entrySet().stream()
                        .limit(CHANGES_SHOWN)
                        .map(change -> change.getElement() + " ("
                                + NumberFormats.count(change.getCount(), "test method") + ")")
                        .collect(Collectors.joining(
                                ", ", "Because of: ", further > 0 ? " and " + further + " more." : ".")));
    }
}
