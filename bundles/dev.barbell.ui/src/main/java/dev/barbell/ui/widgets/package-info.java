/** Tables and charts that know nothing of what they show. */
package dev.barbell.ui.widgets;
