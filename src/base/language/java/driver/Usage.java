package spar;

import com.sun.management.ThreadMXBean;

import java.lang.management.ManagementFactory;
import java.time.Duration;

/** What a solution has used since this was made, without the JVM's compilers and collector. */
final class Usage {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Windows counts a thread's time in ticks, so within one the wall clock knows better. */
    private static final long TICK_NANOS =
            System.getProperty("os.name").startsWith("Windows") ? 16_000_000 : 0;

    private static volatile boolean hasThreads;

    /** The JVM's start-up, as far as its main thread shows it. */
    static final long STARTING_NANOS = THREADS.getCurrentThreadCpuTime();

    private final long threadsStarted = THREADS.getTotalStartedThreadCount();
    private final long allocated = THREADS.getCurrentThreadAllocatedBytes();
    private final long cpu = THREADS.getCurrentThreadCpuTime();
    private final long wall = System.nanoTime();

    /** The CPU time of the whole JVM since its start-up, rounded up. */
    private static long processNanos() {
        Duration total =
                ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ofDays(1));
        return total.plusMillis(10).toNanos() - STARTING_NANOS;
    }

    long nanos() {
        long passed = System.nanoTime() - wall;
        long own = THREADS.getCurrentThreadCpuTime() - cpu + TICK_NANOS;
        // The JVM forgets the time of a thread that has ended, so two upper bounds stand in.
        return Math.min(passed, hasThreads() ? processNanos() : own);
    }

    /** An estimate: what it allocated, as far as the heap still holds that much. */
    long bytes() {
        long own = THREADS.getCurrentThreadAllocatedBytes() - allocated;
        return hasThreads() ? Heap.used() : Math.min(own, Heap.used());
    }

    boolean hasThreads() {
        if (THREADS.getTotalStartedThreadCount() != threadsStarted) {
            hasThreads = true;
        }
        return hasThreads;
    }
}
