/** What the copies of a fault-injection campaign call: it watches variables, corrupts one, and compares runs. */
package dev.barbell.probes.faults;
