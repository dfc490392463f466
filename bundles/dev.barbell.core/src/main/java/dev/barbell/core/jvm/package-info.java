/** Starts test JVMs, tells their runner what to run, and makes results of what it reports. */
package dev.barbell.core.jvm;
