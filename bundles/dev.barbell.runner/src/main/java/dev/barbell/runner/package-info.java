/**
 * Runs in the test JVM, on Java 8 or later and the project's own JUnit. It runs what the controller asks for and
 * reports each event with what the probes counted. The controller draws the conclusions.
 */
package dev.barbell.runner;
