package dev.emberfen.game.bench;

import com.jme3.renderer.Renderer;
import com.jme3.renderer.Statistics;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Notes each frame's time, draw calls and garbage. */
final class FrameMeter {
    private final Statistics statistics;
    private final int objects;
    private final int[] counts;
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private long began = System.nanoTime();

    private long allocated = threads.getCurrentThreadAllocatedBytes();

    FrameMeter(Renderer renderer) {
        statistics = renderer.getStatistics();
        statistics.setEnabled(true);
        objects = List.of(statistics.getLabels()).indexOf("Objects");
        counts = new int[statistics.getLabels().length];
    }

    /** Call once in each frame, at the same point of it. Returns the last one's milliseconds. */
    double lap(TrialReadings into) {

        long now = System.nanoTime();
        double millis = (now - began) / 1e6;
        long bytes = threads.getCurrentThreadAllocatedBytes() - allocated;
        statistics.getData(counts);
        statistics.clearFrame();
        into.add(TrialReadings.FRAME, millis);
        into.add(TrialReadings.CALLS, counts[objects]);
        into.add(TrialReadings.BYTES, (double) bytes);
        began = now;
        allocated = threads.getCurrentThreadAllocatedBytes();
        return millis;
    }
}
