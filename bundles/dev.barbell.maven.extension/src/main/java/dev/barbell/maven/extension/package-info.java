/** Runs inside the user's Maven, and writes down how that build compiles and tests each module. */
package dev.barbell.maven.extension;
