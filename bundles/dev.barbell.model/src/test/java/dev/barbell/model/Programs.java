package dev.barbell.model;

import dev.barbell.model.program.Body;
import dev.barbell.model.program.CallSite;
import dev.barbell.model.program.CallSite.Dispatch;
import dev.barbell.model.program.Method;
import dev.barbell.model.program.Program;
import dev.barbell.model.program.ProjectType;
import dev.barbell.model.program.SourceFile;
import dev.barbell.model.recording.Trace;
import java.util.List;

/** Builds small programs by hand. A method is named by its key, as in {@code A#m()}. */
public final class Programs {
    private Programs() {}

    public static CallSite call(String target, int parameters, boolean usesResult) {
        return new CallSite(target, Dispatch.DIRECT, null, 1, parameters, usesResult, false, List.of(0));
    }

    /** It has one line and two counters, and returns a value. */
    public static Method method(String key, int parameters, CallSite... calls) {
        return method(key, 1, parameters, List.of(), List.of(), List.of(calls));
    }

    public static Method method(
            String key, int lines, int parameters, List<String> reads, List<String> writes, List<CallSite> calls) {
        Body body = new Body(
                key,
                1,
                parameters,
                true,
                2,
                calls,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        String[] parts = key.split("#");
        return new Method(parts[0], parts[1], lines, 0, reads, writes, List.of(body), List.of(), null);
    }

    public static Program of(Method... methods) {
        return of("1", List.of(), List.of(methods));
    }

    public static Program of(String version, List<ProjectType> types, List<Method> methods) {
        return new Program(version, List.of(new SourceFile("main", "All.java", version, types, methods, null)));
    }

    /** A trace that enters each method from the one before it, and the first from a test. */
    public static Trace chain(Program program, String... keys) {
        Trace.Builder trace = new Trace.Builder();
        int caller = Trace.OUTSIDE;
        for (String key : keys) {
            Program.Place place = program.find(key, "main");
            trace.count(place.firstCounter(), 1).pair(caller, place.index());
            caller = place.index();
        }
        return trace.build();
    }
}
