/** Learners that predict critical methods and important variables from tables of numbers, and their comparison. */
package dev.barbell.predict;
