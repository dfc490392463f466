package dev.barbell.benchmark;

import dev.barbell.core.host.Progress;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashMap;
import java.util.Map;

/** Times each stage, and weighs the heap that is still in use when the stage ends. The weighing counts for no stage. */
final class StageMeter implements Progress {
    record Cost(double seconds, double megabytes) {}

    private final Map<String, Cost> costs = new LinkedHashMap<>();
    private String stage = "";
    private long start = System.nanoTime();

    /** By the first word of each stage's name. */
    synchronized Map<String, Cost> costs() {
        return new LinkedHashMap<>(costs);
    }

    @Override
    public synchronized void stage(String name, int steps) {
        double seconds = (System.nanoTime() - start) / 1e9;
        System.gc();
        if (!stage.isEmpty()) {
            costs.merge(
                    stage,
                    new Cost(
                            seconds,
                            ManagementFactory.getMemoryMXBean()
                                            .getHeapMemoryUsage()
                                            .getUsed()
                                    / 1e6),
                    (one, other) -> new Cost(one.seconds + other.seconds, Math.max(one.megabytes, other.megabytes)));
        }
        stage = name.replaceFirst(" .*", "");
        start = System.nanoTime();
    }

    @Override
    public void step(String what) {}

    @Override
    public boolean isCancelled() {
        return false;
    }
}
