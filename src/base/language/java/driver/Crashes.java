package spar;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;

/** Turns what was thrown into an outcome that shows only the learner's own lines. */
final class Crashes {
    private static final int SHOWN_FRAMES = 6;
    private static final int LONGEST_TEXT = 2000;
    private static final int LONGEST_LINE = 200;

    /** Carries a checked exception out of a {@link Decoder}. */
    static final class Thrown extends RuntimeException {
        private static final long serialVersionUID = 1;

        Thrown(Throwable cause) {
            super(cause);
        }
    }

    /** Unwinding a full stack is slow, and that crash is not to be taken for a time limit. */
    static volatile boolean hasOverflowed;

    private Crashes() {}

    /** Java carries on after a thread's crash, and a real judge looks only at the answer. */
    static void reportThreads(Build build, Channel channel) {
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, thrown) -> {
                    Refusal refusal = explain(thrown, build);
                    if (refusal.kind == Channel.OUT_OF_MEMORY) {
                        channel.endWith(refusal);
                    }
                    channel.send(Channel.THREAD_CRASH, refusal.message);
                });
    }

    static Refusal explain(Throwable thrown, Build build) {
        boolean isWrapper =
                thrown instanceof InvocationTargetException
                        || thrown instanceof ExceptionInInitializerError
                        || thrown instanceof Thrown;
        if (isWrapper && thrown.getCause() != null) {
            return explain(thrown.getCause(), build);
        } else if (thrown instanceof Refusal refusal) {
            return refusal;
        }
        boolean isFull = thrown instanceof OutOfMemoryError;
        Message summary =
                isFull ? Heap.exhausted(build.spec().number("memory_bytes")) : summary(thrown);
        List<Message> parts = new ArrayList<>(List.of(summary));
        parts.add(advice(thrown, build.spec()));
        parts.addAll(frames(thrown, build));
        return new Refusal(isFull ? Channel.OUT_OF_MEMORY : Channel.CRASH, Message.lines(parts));
    }

    static String withoutPackages(String text) {
        return text.replaceAll("\\b(?:javafx|java|spar)\\.(?:[a-z]+\\.)+(?=[A-Z])", "");
    }

    private static Message summary(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            hasOverflowed = true;
            return Message.of("java.stack-overflow");
        }
        String text = thrown.getMessage();
        text = text == null ? null : withoutPackages(clip(text, LONGEST_TEXT));
        return Message.of(
                "language.exception",
                "name",
                withoutPackages(thrown.getClass().getName()),
                "text",
                text);
    }

    private static Message advice(Throwable thrown, Spec spec) {
        StackTraceElement[] trace = thrown.getStackTrace();
        String thrower = trace.length == 0 ? "" : trace[0].getClassName();
        if (thrown instanceof FileNotFoundException || thrown instanceof NoSuchFileException) {
            return spec.isProgram() ? Message.of("language.opens-a-file") : null;
        } else if (!thrower.startsWith("java.")) {
            return null;
        } else if (thrown instanceof ConcurrentModificationException) {
            return Message.of("java.changed-in-loop");
        } else if (thrown instanceof UnsupportedOperationException) {
            return Message.of("java.fixed-collection");
        } else if (thrown instanceof IllegalArgumentException && thrower.endsWith("TimSort")) {
            return Message.of("java.unsound-comparator");
        } else if (thrown.getClass() == NoSuchElementException.class && spec.isProgram()) {
            boolean reads = thrower.endsWith(".Scanner") || thrower.endsWith(".StringTokenizer");
            return reads ? Message.of("java.reads-too-much") : null;
        }
        return null;
    }

    /** The distinct places in the learner's files, innermost first. */
    private static List<Message> frames(Throwable thrown, Build build) {
        List<Message> frames = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        List<Spec> files = build.spec().list("files");
        for (StackTraceElement frame : thrown.getStackTrace()) {
            int line = frame.getLineNumber();
            for (Spec file : files) {
                if (Build.LOADER.equals(frame.getClassLoaderName())
                        && file.text("name").equals(frame.getFileName())
                        && frames.size() < SHOWN_FRAMES
                        && seen.add(frame.getFileName() + line)) {
                    String kind = frames.isEmpty() ? "language.at" : "language.called-from";
                    frames.add(
                            Message.of(
                                    kind,
                                    "file",
                                    file.get("id"),
                                    "line",
                                    line,
                                    "function",
                                    function(frame),
                                    "code",
                                    code(build, frame)));
                }
            }
        }
        return frames;
    }

    /** A lambda goes by the method around it, and a constructor or an initializer by its class. */
    private static String function(StackTraceElement frame) {
        String method = frame.getMethodName().replaceAll("^lambda\\$|\\$\\d+$", "");
        boolean isNamed = !method.matches("<.*|new|static");
        return isNamed ? method : frame.getClassName().replaceAll(".*[.$](?=\\D)", "");
    }

    private static String code(Build build, StackTraceElement frame) {
        try {
            List<String> lines = Files.readAllLines(build.folder().resolve(frame.getFileName()));
            return clip(lines.get(frame.getLineNumber() - 1).strip(), LONGEST_LINE);
        } catch (IOException | IndexOutOfBoundsException unknown) {
            return "";
        }
    }

    static String clip(String text, int most) {
        return text.length() > most ? text.substring(0, most) + "..." : text;
    }
}
