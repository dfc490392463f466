/**
 * Reads methods' metrics and the flow of data between variables, and makes the copies into which faults are injected.
 */
package dev.barbell.source.variables;
