package dev.barbell.agent;

import dev.barbell.protocol.Interval.Reliance.Scope;

/** The part of a stretch whose result outlasts it. */
final class SharedWork {

    final int stretch;
    final Scope scope;

    /** As in {@code app.Rates#load}, or empty. */
    final String method;

    SharedWork(int stretch, Scope scope, String method) {
        this.stretch = stretch;
        this.scope = scope;
        this.method = method;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SharedWork
                && ((SharedWork) other).stretch == stretch
                && ((SharedWork) other).scope == scope
                && ((SharedWork) other).method.equals(method);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * stretch + scope.hashCode()) + method.hashCode();
    }
}
