/** The manual in Eclipse's Help. */
package dev.barbell.ui.help;
