/**
 * Has a project compiled, by Maven, Gradle or Barbell itself, learns its layout, and spells the command for its tests.
 */
package dev.barbell.cli.project;
