/** The data in a project's .barbell folder. docs/stored-data.md describes the format. */
package dev.barbell.core.store;
