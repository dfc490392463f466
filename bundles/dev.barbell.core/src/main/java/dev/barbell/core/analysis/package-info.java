/** What a stored recording says: the order of the tests, their paths and verdicts, diversity and reliability. */
package dev.barbell.core.analysis;
