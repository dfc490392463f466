/** Runs PIT, and reads its reports. */
package dev.barbell.core.mutation;
