package dev.barbell.model.diversity;

import java.util.Optional;

/**
 * A method that several tests push much the same way.
 *
 * @param risk of its class
 */
public record HotSpot(CodeScope method, AngleSpread spread, double risk, double heat) {
    /** What a class without risk counts for, against the riskiest. */
    private static final double WITHOUT_RISK = 0.1;

    /** Nothing unless it has a π below 1. */
    static Optional<HotSpot> of(CodeScope method, AngleSpread spread, double risk, double highestRisk) {
        double sameness = 1 - spread.pi().orElse(1);
        double weight = highestRisk == 0 ? 1 : WITHOUT_RISK + (1 - WITHOUT_RISK) * Math.sqrt(risk / highestRisk);
        return sameness > 0
                ? Optional.of(new HotSpot(
                        method, spread, risk, weight * sameness * Math.log(spread.withAngle()) / Math.log(2)))
                : Optional.empty();
    }

    public double pi() {
        return spread.pi().orElseThrow();
    }
}
