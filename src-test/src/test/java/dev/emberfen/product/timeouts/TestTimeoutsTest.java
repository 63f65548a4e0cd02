package dev.emberfen.product.timeouts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.product.support.CommandResult;
import dev.emberfen.product.support.VirtualDesktop;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Tests that a test that hangs fails, by running some that do in a process of their own. */
@Tag("slow")
public class TestTimeoutsTest {
    /** The samples hang only where this is set, as an IDE may run them with all other tests. */
    private static final String HANG = "samples.hang";

    @TempDir
    Path scratch;

    static class SpinningTest {
        @Test
        void hangs() {
            spin();
        }
    }

    static class SpinningProperty {
        @Property(tries = 1)
        void hangs(@ForAll boolean unused) {
            spin();
        }
    }

    @TestMethodOrder(MethodOrderer.MethodName.class)
    static class SleepingTest {
        @Test
        void hangs() throws InterruptedException {
            Thread.sleep(Boolean.getBoolean(HANG) ? Long.MAX_VALUE : 0);
        }

        @Test
        void runsNext() {
            assertThat(Thread.currentThread().isInterrupted()).isFalse();
        }
    }

    private static void spin() {
        while (Boolean.getBoolean(HANG)) {
            Thread.onSpinWait();
        }
    }

    /** Runs the tests of one class. */
    public static void main(String[] className) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(className[0]))
                                .build(),
                        listener);
        System.out.println(listener.getSummary().getTestsSucceededCount() + " passed, "
                + listener.getSummary().getTotalFailureCount() + " failed");
    }

    private CommandResult run(Class<?> sample) throws Exception {
        List<String> command = VirtualDesktop.java(TestTimeoutsTest.class, sample.getName());
        command.addAll(1, List.of("-Dtest.timeout=5", "-D" + HANG + "=true"));
        return CommandResult.of(VirtualDesktop.headless(scratch, command), scratch);
    }

    @ParameterizedTest
    @ValueSource(classes = {SpinningTest.class, SpinningProperty.class})
    void oneThatIgnoresInterruptsIsNamedAndEndsTheRun(Class<?> sample) throws Exception {
        CommandResult result = run(sample);
        assertThat(result.status()).isOne();
        assertThat(result.err())
                .contains("timed out after 5 s", "ignored the interrupt", sample.getSimpleName() + ".hangs(");
    }

    @Test
    void oneThatCanBeInterruptedFailsAloneAndTheNextRuns() throws Exception {
        CommandResult result = run(SleepingTest.class);
        assertThat(result.err()).contains("[method:hangs()] timed out after 5 s");
        assertThat(result.out()).contains("1 passed, 1 failed");
    }
}
