/** What has changed since each test was recorded, and which tests that can reach. */
package dev.barbell.model.change;
