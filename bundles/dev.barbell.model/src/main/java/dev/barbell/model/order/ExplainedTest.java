package dev.barbell.model.order;

/** A test as a strategy places it. */
public record ExplainedTest(CandidateTest test, String reason) {}
