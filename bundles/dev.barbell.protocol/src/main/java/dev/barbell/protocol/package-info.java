/** What Barbell and a test JVM say to each other. Both use it, so it is Java 8 and needs only the JDK. */
package dev.barbell.protocol;
