/** What a failure's stack trace and the tests' coverage say of where its cause is. */
package dev.barbell.model.failures;
