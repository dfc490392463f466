/** Reads methods' metrics and the data flow between variables, and makes the copies that get faults. */
package dev.barbell.source.variables;
