/** {@link dev.barbell.core.ProjectSession}, the only entrance to this bundle, and the operations that it hands out. */
package dev.barbell.core;
