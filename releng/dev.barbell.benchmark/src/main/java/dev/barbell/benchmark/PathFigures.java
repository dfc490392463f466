package dev.barbell.benchmark;

import com.google.gson.Gson;
import java.io.IOException;
import java.util.List;

/**
 * What Barbell found of one subject's paths and tests.
 *
 * @param misfits the methods with a whole run that fits no piece
 * @param commandSeconds of the whole of {@code barbell redundant}
 */
record PathFigures(
        int methods,
        int pieces,
        int untested,
        int overLimit,
        List<String> misfits,
        Parse parse,
        Verdicts verdicts,
        double commandSeconds) {
    /** The names in these records are those in Barbell's JSON. */
    record Parse(double parseSeconds, double pathSeconds) {}

    record Verdicts(int testMethods, int redundant, double seconds, double redundantSeconds, double judgingSeconds) {}

    private record Paths(int pieces, int untested, int overLimit, List<Method> methods) {}

    private record Method(String name, int misfitIn) {}

    static PathFigures of(TimedRun record, TimedRun paths, TimedRun redundant) throws IOException {
        Gson gson = new Gson();
        Paths found = gson.fromJson(paths.json(), Paths.class);
        return new PathFigures(
                found.methods().size(),
                found.pieces(),
                found.untested(),
                found.overLimit(),
                found.methods().stream()
                        .filter(method -> method.misfitIn() > 0)
                        .map(Method::name)
                        .toList(),
                gson.fromJson(record.json(), Parse.class),
                gson.fromJson(redundant.json(), Verdicts.class),
                redundant.seconds());
    }
}
