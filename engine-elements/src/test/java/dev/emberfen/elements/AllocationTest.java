package dev.emberfen.elements;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

/** Checks that a steady beat allocates no memory. */
class AllocationTest {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private long allocated() {
        return threads.getCurrentThreadAllocatedBytes();
    }

    @Test
    void aSteadyBeatWithNoListenersMakesNoGarbage() {
        ElementWorld world = new ElementWorld(TestTables.USUAL);
        for (int i = 0; i < 400; i++) {
            world.add(
                    i % 4 == 0 ? TestKinds.FIRE : i % 7 == 0 ? TestKinds.GRASS.holds("wet") : TestKinds.GRASS,
                    TestKinds.at((float) (i % 20), (float) Math.floorDiv(i, 20)));
        }
        // The first rounds grow buffers and load classes.
        long least = Long.MAX_VALUE;
        long units = 0;
        for (int round = 0; round < 8; round++) {
            long before = allocated();
            for (int beat = 0; beat < 500; beat++) {
                do {
                    units += world.work(100);
                } while (!world.isWorkDone());
                world.beat();
            }
            least = Math.min(least, allocated() - before);
        }
        assertThat(units).isGreaterThan(8L * 500 * 500);
        assertThat(least).as("bytes in 500 beats").isZero();
    }
}
