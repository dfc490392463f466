package dev.barbell.protocol;

/**
 * Something that one side sends to the other. Its public fields are what is sent: the receiver fills in a blank one.
 */
public interface Message {}
