package spar;

import java.io.IOException;
import java.nio.file.Files;

/** Runs a stdin program on one case, in a process of its own. */
final class Programs {
    private Programs() {}

    static void run(Spec spec, Build build, String[] args)
            throws IOException, InterruptedException {
        Channel channel = new Channel(false);
        Heap heap = Heap.watch(spec, channel);
        System.setErr(Standard.prints());
        Crashes.reportThreads(build, channel);
        try {
            Entry entry = Entry.find(spec, build.load());
            if (spec.is("duty", "measure")
                    && !Files.exists(build.folder().resolve(Redirects.NEEDS_PROCESS))) {
                Meter.ofProgram(spec, build, channel);
            }
            Usage usage = new Usage();
            Standard.beforeExit =
                    status -> {
                        channel.send(Channel.SPENT, Crashes.hasOverflowed ? 0 : usage.nanos());
                        heap.report(usage.bytes());
                    };
            callMain(entry, args);
            for (Thread other = another(false); other != null; other = another(false)) {
                other.join();
            }
            Standard.exit(0);
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            channel.send(Channel.SPENT, 0);
            channel.endWith(Crashes.explain(thrown, build));
        }
    }

    static void callMain(Entry entry, String... args) throws ReflectiveOperationException {
        Callee main = entry.first();
        Object[] arguments =
                main.code().getParameterCount() == 0 ? new Object[0] : new Object[] {args};
        main.call(Callee.receiver(entry.owner(), main.code()), arguments);
    }

    /** A thread of the program's that still runs, or null. */
    static Thread another(boolean orDaemon) {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        Thread[] threads = new Thread[group.activeCount() * 2 + 8];
        group.enumerate(threads);
        for (Thread thread : threads) {
            if (thread != null
                    && thread != Thread.currentThread()
                    && (orDaemon || !thread.isDaemon())) {
                return thread;
            }
        }
        return null;
    }
}
