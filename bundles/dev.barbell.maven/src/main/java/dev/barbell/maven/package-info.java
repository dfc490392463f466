/** Maven goals. Each runs the command line in a JVM of its own, so that both always do the same. */
package dev.barbell.maven;
