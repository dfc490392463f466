/**
 * Runs inside the user's Maven. It describes how each module is compiled, and puts Barbell's agent into the test JVMs.
 */
package dev.barbell.maven.extension;
