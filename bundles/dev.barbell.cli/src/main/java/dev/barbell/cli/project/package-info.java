/** Compiles a project with Maven, Gradle or Barbell itself, learns its layout, and starts its tests. */
package dev.barbell.cli.project;
