/** Reads tables of the tests that reveal known faults. */
package dev.barbell.core.faults;
