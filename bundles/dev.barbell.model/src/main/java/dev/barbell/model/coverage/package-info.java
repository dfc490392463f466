/** Line and branch coverage of today's code, from the traces that still hold. */
package dev.barbell.model.coverage;
