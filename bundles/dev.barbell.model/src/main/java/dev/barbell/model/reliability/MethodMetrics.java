package dev.barbell.model.reliability;

/** What a method's text and bytecode measure. docs/reliability.md says what counts. */
public record MethodMetrics(
        int distinctOperators,
        int distinctOperands,
        int operators,
        int operands,
        int mcCabe,
        int largestNesting,
        double meanNesting,
        int lines,
        int logicalLines,
        double branchShare,
        double commentShare,
        int bytecodeSize) {
    public int vocabulary() {
        return distinctOperators + distinctOperands;
    }

    public int length() {
        return operators + operands;
    }

    public double volume() {
        return length() == 0 ? 0 : length() * Math.log(vocabulary()) / Math.log(2);
    }

    public double difficulty() {
        return distinctOperands == 0 ? 0 : distinctOperators / 2.0 * operands / distinctOperands;
    }

    public double effort() {
        return difficulty() * volume();
    }

    public double intelligentContent() {
        return difficulty() == 0 ? 0 : volume() / difficulty();
    }
}
