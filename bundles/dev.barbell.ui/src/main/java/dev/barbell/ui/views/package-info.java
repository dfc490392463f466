/** What Barbell's views have in common. */
package dev.barbell.ui.views;
