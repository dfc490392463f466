package dev.barbell.protocol;

/** Something that one side sends to the other. The receiver fills the public fields of a blank one. */
public interface Message {}
