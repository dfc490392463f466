/** What instrumented code calls. It sits on the boot class path, so it uses Java 8 and nothing else. */
package dev.barbell.probes;
