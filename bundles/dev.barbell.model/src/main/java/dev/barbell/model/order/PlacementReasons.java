package dev.barbell.model.order;

import dev.barbell.model.analysis.Barbell;
import dev.barbell.model.program.ShortNames;
import dev.barbell.model.recording.Outcome;
import dev.barbell.model.text.NumberFormats;
import java.util.IdentityHashMap;
import java.util.List;

/** Says in plain words why a test stands where it does. */
final class PlacementReasons {
    private final List<Barbell> barbells;
    private final double allRisk;
    private final IdentityHashMap<Barbell, String> names = new IdentityHashMap<>();

    PlacementReasons(List<Barbell> barbells) {
        this.barbells = barbells;
        allRisk = barbells.stream().mapToDouble(Barbell::getRisk).sum();
    }

    String of(Placement placement) {

        String merit = placement.risk() > 0 ? byRisk(placement) : withoutRisk(placement);
        return merit + TestGroup.groupInWords(placement.test().test());
    }

    private String byRisk(Placement placement) {
        if (placement.added() == 0) {
            return "adds no risk of its own";
        }
        return ofAdding(placement.added(), placement.leadingBarbell(), placement.round());
    }

    String ofAdding(double added, int leadingBarbell, int round) {
        String share = NumberFormats.percent(added / allRisk);
        String gain = round == 1
                ? "first to cover " + share + " of the risk"
                : "covers " + share + " of the risk again (pass " + round + ")";
        return gain + ", led by "
                + names.computeIfAbsent(
                        barbells.get(leadingBarbell),
                        flow -> ShortNames.ofMethod(flow.getSourceMethod()) + " → "
                                + ShortNames.ofMethod(flow.getTargetMethod()));
    }

    private static String withoutRisk(Placement placement) {
        BarbellCoverage test = placement.test();
        if (test.methods().isEmpty()) {
            return test.result().outcome() == Outcome.SKIPPED
                    ? "skipped, so it covers nothing"
                    : "runs no project code";
        }
        String why = test.barbells().isEmpty() ? "passes nothing between classes" : "its flows carry no risk";
        return placement.newMethods() > 0
                ? why + "; first to run " + NumberFormats.count(placement.newMethods(), "method")
                : why + "; runs " + NumberFormats.count(test.methods().getCardinality(), "method") + " again";
    }
}
