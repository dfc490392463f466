package dev.barbell.model.reliability;

/** Division in which 0 ÷ 0 is 0. */
final class Ratio {
    private Ratio() {}

    static double of(double part, double whole) {
        return whole == 0 ? 0 : part / whole;
    }
}
