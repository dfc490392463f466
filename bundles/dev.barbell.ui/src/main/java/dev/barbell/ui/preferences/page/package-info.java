/** The page that edits the preferences. */
package dev.barbell.ui.preferences.page;
