/** The commands that order tests, and that explain and score an order. */
package dev.barbell.cli.ranking;
