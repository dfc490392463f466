/** Imports the project that {@code barbell ide} hands over. */
package dev.barbell.ui.startup;
