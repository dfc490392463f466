package dev.barbell.agent;

import dev.barbell.protocol.Interval.Reliance.Scope;

/** The part of an interval whose result outlasts it. */
final class SharedWork {

    final int interval;
    final Scope scope;

    /** As in {@code app.Rates#load}, or empty. */
    final String method;

    SharedWork(int interval, Scope scope, String method) {
        this.interval = interval;
        this.scope = scope;
        this.method = method;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SharedWork
                && ((SharedWork) other).interval == interval
                && ((SharedWork) other).scope == scope
                && ((SharedWork) other).method.equals(method);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * interval + scope.hashCode()) + method.hashCode();
    }
}
