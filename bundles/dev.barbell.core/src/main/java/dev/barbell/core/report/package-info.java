/** The tables and summaries that people are shown, and their file formats. Text from the user's code stays text. */
package dev.barbell.core.report;
