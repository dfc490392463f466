/** The use cases that the workbench and the command line share: record, rank and run. */
package dev.barbell.core;
