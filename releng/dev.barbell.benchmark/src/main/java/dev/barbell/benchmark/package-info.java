/** Lays out real projects, and times Barbell and its peers on them through their command lines. */
package dev.barbell.benchmark;
