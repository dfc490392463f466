package dev.barbell.source;

import dev.barbell.probes.Harvest;
import dev.barbell.probes.Recorder;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs target programs in a JVM of their own. For each it prints a line: name, result, and slots with their counts or
 * marks.
 */
public final class TargetMain {
    private TargetMain() {}

    public static void main(String[] names) throws ReflectiveOperationException {
        Recorder.own();
        for (String name : names) {
            Object result = Class.forName("targets." + name).getMethod("run").invoke(null);
            List<Harvest> harvests = new ArrayList<>(Recorder.ranOnce().values());
            Recorder.ranOnce().clear();
            harvests.add(Recorder.harvest());
            StringBuilder line = new StringBuilder(name + "\t" + result);
            for (Harvest harvest : harvests) {
                for (int i = 0; i < harvest.counters().length; i++) {
                    line.append("\t" + harvest.counters()[i] + ":" + harvest.counts()[i]);
                }
                for (int i = 0; i < harvest.passages().length; i += 2) {
                    line.append("\t" + harvest.passages()[i] + ":" + harvest.passages()[i + 1] + ":marks");
                }
            }
            System.out.println(line);
        }
    }
}
