package dev.barbell.source;

import dev.barbell.probes.ProbeCollector;
import dev.barbell.probes.ProbeCounts;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs target programs in a JVM of their own. For each it prints a line: name, result, and slots with their counts or
 * marks.
 */
public final class TargetMain {
    private TargetMain() {}

    public static void main(String[] names) throws ReflectiveOperationException {
        ProbeCollector.own();
        for (String name : names) {
            Object result = Class.forName("targets." + name).getMethod("run").invoke(null);
            List<ProbeCounts> collected =
                    new ArrayList<>(ProbeCollector.ranOnce().values());
            ProbeCollector.ranOnce().clear();
            collected.add(ProbeCollector.collect());
            StringBuilder line = new StringBuilder(name + "\t" + result);
            for (ProbeCounts probeCounts : collected) {
                for (int i = 0; i < probeCounts.counters().length; i++) {
                    line.append(
                            "\t" + probeCounts.counters()[i] + ":" + probeCounts.counts()[i]);
                }
                for (int i = 0; i < probeCounts.passages().length; i += 2) {
                    line.append(
                            "\t" + probeCounts.passages()[i] + ":" + probeCounts.passages()[i + 1] + ":marks");
                }
            }
            System.out.println(line);
        }
    }
}
