/** Compiles edited files, and those that they bear on, without the project's build. */
package dev.barbell.source.rebuild;
