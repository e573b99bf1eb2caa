package spar;

import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;

/**
 * Times a solution for {@code spar bench}. Noise and code that is not yet compiled only ever add
 * time, so the quickest of several calls is the truest.
 */
final class Meter {
    private static final long MILLISECOND = 1_000_000;
    private static final int MOST_CALLS = 30;

    /** After so many calls a method is compiled. */
    private static final int PRIMING_CALLS = 8;

    private final Spec spec;
    private final Build build;
    private final Entry shared;

    /** The shortest quick request so far, which warms a class up and teaches its memo little. */
    private byte[] primer;

    private Usage usage;

    Meter(Spec spec, Build build) {
        this.spec = spec;
        this.build = build;
        List<Class<?>> loaded = build.load();
        shared = Build.hasStatics(loaded) ? null : Entry.find(spec, loaded);
    }

    String ofFunction(byte[] request) throws ReflectiveOperationException {
        usage = new Usage();
        long least = Long.MAX_VALUE;
        for (int calls = 0; goesOn(calls, 4, usage.nanos()); calls++) {
            Entry entry = shared == null ? initialised() : shared;
            Call call = new Call(spec, entry, request);
            // After the decoding, which has pushed the way to the solution out of the caches.
            for (int left = shared == null ? PRIMING_CALLS : 1;
                    left > 0 && primer != null;
                    left--) {
                time(new Call(spec, entry, primer));
            }
            least = Math.min(least, time(call));
        }
        if (least < MILLISECOND && (primer == null || request.length < primer.length)) {
            primer = request;
        }
        return "[" + least + ",0]";
    }

    /** The time that the last reading took. */
    long cost() {
        return usage.nanos();
    }

    private Entry initialised() throws ClassNotFoundException {
        Entry entry = Entry.find(spec, build.load());
        Class.forName(entry.owner().getName(), true, entry.owner().getClassLoader());
        return entry;
    }

    private static long time(Call call) throws ReflectiveOperationException {
        Usage timer = new Usage();
        call.run();
        return timer.nanos();
    }

    /** Ends the process. The first run loads the JDK's classes, and so is never the only one. */
    static void ofProgram(Spec spec, Build build, Channel channel)
            throws IOException, InterruptedException {
        byte[] input = System.in.readAllBytes();
        PrintStream stderr = System.err;
        long least = Long.MAX_VALUE;
        long spent = 0;
        for (int runs = 0; goesOn(runs - 1, 10, spent); runs++) {
            Fork fork = new Fork(64 << 20, Duration.ofHours(1));
            if (!fork.run(Entry.find(spec, build.load()), input)) {
                throw new Refusal(Channel.CRASH, Message.of("java.fails-while-measured"));
            }
            least = Math.min(least, fork.nanos);
            spent += runs == 0 ? 0 : fork.nanos;
        }
        stderr.print("\0spar=[" + least + ",0]");
        channel.send(Channel.SPENT, least);
        Runtime.getRuntime().halt(0);
    }

    private static boolean goesOn(int calls, int millis, long spent) {
        return calls < 1 || calls < MOST_CALLS && spent < (calls < 3 ? 40 : millis) * MILLISECOND;
    }
}
