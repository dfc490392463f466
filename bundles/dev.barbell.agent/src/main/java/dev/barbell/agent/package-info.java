/**
 * The Java agent in each test JVM. It swaps probed classes in as they are loaded, reports how the JVM was launched, and
 * connects the build's test framework to the controller. It is on the boot class path, so it sees only the JDK.
 */
package dev.barbell.agent;
