/** The preferences and their page. */
package dev.barbell.ui.preferences;
