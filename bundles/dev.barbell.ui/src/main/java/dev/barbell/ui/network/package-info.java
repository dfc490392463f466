/** The Risk Network view. */
package dev.barbell.ui.network;
