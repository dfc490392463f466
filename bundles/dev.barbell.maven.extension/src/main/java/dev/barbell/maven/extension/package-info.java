/** Runs inside the user's Maven: describes how modules are compiled, and puts the agent into test JVMs. */
package dev.barbell.maven.extension;
