/**
 * The code that works on the project's own test framework: the adapters through which the agent follows a build's run,
 * and the main classes of the JVMs that Barbell starts itself.
 */
package dev.barbell.runner;
