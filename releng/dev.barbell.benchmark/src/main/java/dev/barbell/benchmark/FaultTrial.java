package dev.barbell.benchmark;

import dev.barbell.model.evaluation.OrderScore;
import java.util.List;
import java.util.Map;

/**
 * All orders on one fault.
 *
 * @param severity the risk of the faulty class
 * @param alone by strategy, as is {@code amongEdits}
 * @param missed the failing tests that {@code --affected} leaves out
 * @param affectedShare of the suite's time, with the fault alone
 */
record FaultTrial(
        String fault,
        double severity,
        Map<String, OrderScore> alone,
        Map<String, OrderScore> amongEdits,
        List<String> missed,
        double affectedShare) {
    record OfSubject(String subject, List<FaultTrial> trials) {}
}
