/** Files, locks and threads, with nothing in them that is particular to tests. */
package dev.barbell.core.io;
