/** Compiles the instrumented sources, falls back where that fails, and keeps the classes between runs. */
package dev.barbell.source.copy;
