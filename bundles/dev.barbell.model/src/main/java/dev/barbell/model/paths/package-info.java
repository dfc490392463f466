/** Call paths: the pieces of each region, which tests took them, and the whole paths that they make. */
package dev.barbell.model.paths;
