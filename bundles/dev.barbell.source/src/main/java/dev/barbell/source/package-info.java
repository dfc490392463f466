/** Turns a project's main sources into a Program and a compiled, instrumented copy. No other bundle sees an AST. */
package dev.barbell.source;
