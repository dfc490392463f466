/** The Reliability view: methods by priority, the critical path, its variables, and the trials of a campaign. */
package dev.barbell.ui.reliability;
