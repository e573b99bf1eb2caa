package spar;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Answers the requests for a function, a class, a checker or a generator. */
final class Functions {
    private final Spec spec;
    private final Build build;
    private final Channel channel = new Channel(true);
    private final Heap heap;
    private final Meter meter;
    private final boolean startsAfresh;
    private final boolean hasStatics;
    private Entry entry;

    private Functions(Spec spec, Build build) {
        this.spec = spec;
        this.build = build;
        heap = Heap.watch(spec, channel);
        List<Class<?>> loaded = build.load();
        // Only LeetCode shares statics. Elsewhere a leak could also let a wrong file pass.
        startsAfresh = spec.has("reloads") || spec.solves() && !spec.is("site", "leetcode");
        hasStatics = Build.hasStatics(loaded);
        try {
            entry = Entry.find(spec, loaded);
        } catch (Refusal refusal) {
            channel.endWith(refusal);
        }
        meter = spec.is("duty", "measure") ? new Meter(spec, build) : null;
    }

    static void serve(Spec spec, Build build) throws IOException {
        new Functions(spec, build).serve();
        Runtime.getRuntime().halt(0);
    }

    private void serve() throws IOException {
        Standard.in = new FileDescriptor();
        Standard.out = FileDescriptor.err;
        System.setIn(new EmptyInput());
        System.setOut(Standard.prints());
        System.setErr(Standard.prints());
        Crashes.reportThreads(build, channel);
        if (spec.solves() && spec.is("site", "leetcode") && !entry.fitsLeetCode(spec)) {
            channel.send(
                    Channel.NOTE,
                    Message.of("java.not-for-leetcode", "wanted", spec.get("wanted")));
        }
        channel.send(Channel.LOADED, "", 0);
        for (byte[] request = channel.request(); request != null; request = channel.request()) {
            if (request.length > 0) {
                answer(request);
            }
            entry = hasStatics && (startsAfresh || request.length == 0) ? null : entry;
        }
    }

    private void answer(byte[] request) {
        Call call = null;
        try {
            if (meter != null) {
                String reading = meter.ofFunction(request);
                channel.send(Channel.ANSWER, reading, meter.cost());
                return;
            }
            entry = entry == null ? Entry.find(spec, build.load()) : entry;
            call = new Call(spec, entry, request);
            Usage usage = new Usage();
            call.run();
            long nanos = usage.nanos();
            heap.report(usage.bytes());
            channel.send(Channel.ANSWER, call.answer(), nanos);
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            Refusal refusal = Crashes.explain(thrown, build);
            if (refusal.kind == Channel.UNFIT) {
                channel.send(spec.solves() ? Channel.NOTE : Channel.JUDGE_ERROR, refusal.message);
            }
            Message place = call == null ? null : call.place();
            channel.send(
                    refusal.kind,
                    place == null
                            ? refusal.message
                            : Message.lines(List.of(refusal.message, place)));
        }
    }

    /** The stdin of a function, which says why it is empty. */
    private final class EmptyInput extends InputStream {
        private static final int MOST_READS = 100_000;

        private int reads;

        @Override
        public int read() {
            if (reads++ == 0) {
                channel.send(Channel.NOTE, Message.of("driver.reads-stdin"));
            } else if (reads > MOST_READS) {
                reads = 1;
                throw new Refusal(Channel.CRASH, Message.of("driver.waits-for-stdin"));
            }
            return -1;
        }
    }
}
