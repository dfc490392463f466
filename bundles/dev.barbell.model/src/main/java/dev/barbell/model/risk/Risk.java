package dev.barbell.model.risk;

/** How much a class or edge threatens the system: the product of its three factors. */
public record Risk(double execution, double faultProneness, double consequence) {
    public double index() {
        return execution * faultProneness * consequence;
    }
}
