package dev.barbell.model.order;

/** A test as a strategy places it. */
public record Choice(Candidate test, String reason) {}
