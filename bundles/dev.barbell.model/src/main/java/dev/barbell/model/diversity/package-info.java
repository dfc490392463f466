/** Nikolik's test diversity: how differently the tests push each conditional. docs/diversity.md has the definitions. */
package dev.barbell.model.diversity;
