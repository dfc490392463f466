/** Draws Barbell's graphs with Zest. */
package dev.barbell.ui.zest;
