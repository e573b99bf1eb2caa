package spar;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.List;

/**
 * Holds the memory limit against what outlives a collection. Resident memory includes garbage, so
 * spar is told to allow the JVM all the room that it has beside that.
 */
final class Heap extends Thread {
    private static final long POLL_MILLIS = 20;

    /** For the driver's own objects, and the text of the request. */
    private static final long OWN_BYTES = 8 << 20;

    /** Given up when the heap is full, so that there is room to say so. */
    private static byte[] reserve = new byte[1 << 19];

    private final Channel channel;
    private final long limit;
    private final long young;
    private final long allowance;
    private long peak = -1;

    private Heap(Spec spec, Channel channel) {
        // Outside the group of the solution's threads, which are counted and awaited.
        super(Thread.currentThread().getThreadGroup().getParent(), "spar");
        this.channel = channel;
        limit = spec.number("memory_bytes");
        young = spec.number("young_bytes");
        allowance = spec.number("runtime_bytes");
    }

    static Heap watch(Spec spec, Channel channel) {
        Heap heap = new Heap(spec, channel);
        channel.send(Channel.RUNTIME, heap.allowance);
        heap.setDaemon(true);
        heap.start();
        return heap;
    }

    static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static Message exhausted(long limit) {
        reserve = null;
        return tooMuch(limit);
    }

    private static Message tooMuch(long limit) {
        return Message.of("run.memory-limit", "megabytes", limit >> 20);
    }

    void report(long bytes) {
        if (bytes > peak) {
            peak = bytes;
            channel.send(Channel.PEAK, allowance + Math.min(bytes, limit));
        }
    }

    /** The JVM would collect a full heap several times before it gave up, and run out of time. */
    @Override
    public void run() {
        try {
            awaitMoreThan(limit / 2);
            // These load many classes, for which there is neither time nor room later.
            List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
            String message = tooMuch(limit).json();
            for (long live = survived(pools); live <= limit + OWN_BYTES; live = survived(pools)) {
                // Short-lived garbage alone brings on no second collection.
                awaitMoreThan(Math.max(limit + OWN_BYTES, live + young));
                System.gc();
            }
            channel.endWith(Channel.OUT_OF_MEMORY, message);
        } catch (InterruptedException | OutOfMemoryError stopped) {
            // The heap's own size still bounds the solution.
        }
    }

    private static void awaitMoreThan(long bytes) throws InterruptedException {
        while (used() <= bytes) {
            sleep(POLL_MILLIS);
        }
    }

    /** What the last full collection left in the old generation, which is the largest pool. */
    private static long survived(List<MemoryPoolMXBean> pools) {
        long most = 0;
        for (MemoryPoolMXBean pool : pools) {
            MemoryUsage usage = pool.getCollectionUsage();
            if (pool.getType() == MemoryType.HEAP && usage != null) {
                most = Math.max(most, usage.getUsed());
            }
        }
        return most;
    }
}
