/**
 * Walks JDT's syntax trees once, to describe the code and to decide where probes go. A class for each kind of
 * construct.
 */
package dev.barbell.source.parse;
