package spar;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/**
 * Runs a program's cases in one JVM, each with classes and streams of its own. It answers only for
 * a run that is plainly clean. spar runs any other case in a process, so no verdict rests on this.
 */
final class Fork {
    private static final long POLL_MILLIS = 10;

    /** For a thread to unwind after {@code System.exit}. */
    private static final int MOST_POLLS_AFTER_EXIT = 20;

    private static final File INPUT = new File(".spar-stdin");
    private static final File OUTPUT = new File(".spar-stdout");

    private final long mostOutputBytes;
    private int pollsLeft;
    private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
    private volatile boolean isClean = true;
    private volatile Usage usage;

    /** How much the program had written when it ended, or -1 until then. */
    private volatile long outputBytes = -1;

    long nanos;
    long bytes;

    Fork(long mostOutputBytes, Duration patience) {
        pollsLeft = (int) (patience.toMillis() / POLL_MILLIS);
        this.mostOutputBytes = mostOutputBytes;
    }

    static void serve(Spec spec, Build build) throws IOException, InterruptedException {
        Channel channel = new Channel(true);
        Heap heap = Heap.watch(spec, channel);
        channel.send(Channel.LOADED, "", 0);
        for (byte[] request = channel.request(); request != null; request = channel.request()) {
            Fork fork = new Fork(1 << 20, Duration.ofSeconds(1));
            byte[] input = new JsonReader(request).text().getBytes(StandardCharsets.UTF_8);
            if (!fork.run(Entry.find(spec, build.load()), input)) {
                break;
            }
            heap.report(fork.bytes);
            channel.send(Channel.ANSWER, fork.output(), fork.nanos);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Whether the run was clean. If not, its threads may still be running. */
    boolean run(Entry entry, byte[] input) throws IOException, InterruptedException {
        // Real files, since a program may read and write through their descriptors.
        INPUT.delete();
        OUTPUT.delete();
        try (FileOutputStream file = new FileOutputStream(INPUT)) {
            file.write(input);
        }
        try (FileInputStream in = new FileInputStream(INPUT);
                FileOutputStream out = new FileOutputStream(OUTPUT)) {
            Standard.in = in.getFD();
            Standard.out = out.getFD();
            Standard.lines = null;
            Standard.beforeExit = this::exit;
            System.setIn(new BufferedInputStream(in));
            System.setOut(
                    new PrintStream(new BufferedOutputStream(out), true, StandardCharsets.UTF_8));
            System.setErr(new PrintStream(errors, true, StandardCharsets.UTF_8));
            Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> spoil());
            new Thread(() -> callMain(entry), "main").start();
            return awaitThreads() && new File(".").list().length == 2;
        }
    }

    private boolean awaitThreads() throws InterruptedException {

        for (Thread thread = Programs.another(false);
                thread != null;
                thread = Programs.another(false)) {
            thread.join(POLL_MILLIS);
            pollsLeft =
                    (outputBytes < 0 ? pollsLeft : Math.min(pollsLeft, MOST_POLLS_AFTER_EXIT)) - 1;
            if (!isClean || pollsLeft < 0 || OUTPUT.length() + errors.size() > mostOutputBytes) {
                return false;
            }
        }
        end();
        return isClean && Programs.another(true) == null;
    }

    private void callMain(Entry entry) {
        usage = new Usage();
        try {
            Programs.callMain(entry);
        } catch (ReflectiveOperationException thrown) {
            spoil();
        }
        if (!usage.hasThreads()) {
            end();
        }
    }

    /** What goes wrong after the exit would never have run in a process. */
    private void spoil() {
        if (outputBytes < 0) {
            isClean = false;
        }
    }

    private void exit(int status) {
        if (status != 0) {
            spoil();
        }
        end();
        throw new Refusal(Channel.CRASH, Message.of("run.exit-status", "code", status));
    }

    private synchronized void end() {
        if (outputBytes < 0) {
            nanos = usage.nanos();
            bytes = usage.bytes();
            outputBytes = OUTPUT.length();
        }
    }

    private String output() throws IOException {
        try (FileInputStream file = new FileInputStream(OUTPUT)) {
            return new String(file.readNBytes((int) outputBytes), StandardCharsets.UTF_8);
        }
    }
}
