/** The user's preferences. */
package dev.barbell.ui.preferences;
