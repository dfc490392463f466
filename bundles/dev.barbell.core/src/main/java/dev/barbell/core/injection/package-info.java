/** Runs fault-injection campaigns: golden runs and trials in child JVMs, on a scratch copy of the project. */
package dev.barbell.core.injection;
