/** The commands of the Barbell menu. */
package dev.barbell.ui.commands;
