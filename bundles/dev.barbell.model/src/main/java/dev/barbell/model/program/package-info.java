/** The main code as the parser saw it: types, methods, call sites, and what each counter of the probes means. */
package dev.barbell.model.program;
