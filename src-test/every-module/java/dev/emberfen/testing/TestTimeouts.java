package dev.emberfen.testing;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Gives every test a time-out, in every module, with or without Maven. JUnit's own time-outs would leave out jqwik's
 * properties.
 *
 * <p>A test that runs out of time is interrupted, so that it fails and the others go on. Java cannot stop a thread that
 * ignores this, so then the whole process ends with status 1. Tests must run one at a time in a process.
 */
public final class TestTimeouts implements TestExecutionListener {
    /** The system property that gives every test so many seconds, in place of the usual limits. */
    private static final String PROPERTY = "test.timeout";

    private static final Set<String> LONG_TAGS = Set.of("slow", "window");
    private static final long USUAL_SECONDS = 5 * 60;
    private static final long LONG_SECONDS = 30 * 60;
    private static final long SECONDS_TO_STOP = 30;

    /** The innermost first: a test, its class, its engine. A class is timed while none of its tests runs. */
    private final Deque<TestIdentifier> running = new ArrayDeque<>();

    private Thread testThread;
    private Thread watcher;
    private long since;
    private boolean interrupted;

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        watcher = new Thread(this::watch, "test time-outs");
        watcher.setDaemon(true);
        watcher.start();
    }

    @Override
    public void testPlanExecutionFinished(TestPlan plan) {
        watcher.interrupt();
    }

    @Override
    public synchronized void executionStarted(TestIdentifier test) {
        if (interrupted) {
            halt("ignored the interrupt");
        }
        running.push(test);
        testThread = Thread.currentThread();
        since = System.nanoTime();
    }

    @Override
    public synchronized void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (interrupted) {
            if (result.getStatus() != TestExecutionResult.Status.FAILED) {
                halt("ran out of time, but did not fail");
            }
            // The next test must not inherit the interrupt.
            Thread.interrupted();
            interrupted = false;
        }
        running.remove(test);
        since = System.nanoTime();
    }

    private void watch() {
        try {
            while (true) {
                Thread.sleep(250);
                check();
            }
        } catch (InterruptedException finished) {
            // The last test has ended.
        }
    }

    private synchronized void check() {
        if (running.isEmpty()) {
            return;
        }
        boolean isLong = running.element().getTags().stream().anyMatch(tag -> LONG_TAGS.contains(tag.getName()));
        long limit = Long.getLong(PROPERTY, isLong ? LONG_SECONDS : USUAL_SECONDS);
        long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - since);
        if (!interrupted && seconds >= limit) {
            report("timed out after " + limit + " s");
            interrupted = true;
            since = System.nanoTime();
            testThread.interrupt();
        } else if (interrupted && seconds >= Math.min(limit, SECONDS_TO_STOP)) {
            halt("ignored the interrupt");
        }
    }

    private void halt(String why) {
        report(why + ", so no more tests run in this process");
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        // Not exit, as a shutdown hook could wait for the thread that hangs.
        Runtime.getRuntime().halt(1);
    }

    /** Goes past System.err, which Maven buffers and would lose in a halt. */
    private void report(String what) {
        String stack = Arrays.stream(testThread.getStackTrace())
                .limit(20)
                .map(frame -> "\tat " + frame + "\n")
                .collect(Collectors.joining());
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8);
        err.print(running.element().getUniqueId() + " " + what + "\n" + stack);
    }
}
