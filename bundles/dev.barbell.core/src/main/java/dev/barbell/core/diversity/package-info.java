/** Finds the scopes that users name, for test diversity. */
package dev.barbell.core.diversity;
