/** A module's sources, and the compiler that its build uses. */
package dev.barbell.source.compiler;
