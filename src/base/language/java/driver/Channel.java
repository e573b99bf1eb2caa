package spar;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The driver's end of the protocol, which docs/protocol.md describes. */
final class Channel {
    static final char LOADED = 'L';
    static final char NOTE = 'N';
    static final char RUNTIME = 'B';
    static final char PEAK = 'P';
    static final char SPENT = 'S';
    static final char ANSWER = 'A';
    static final char INVALID = 'I';
    static final char UNFIT = 'X';
    static final char CRASH = 'R';
    static final char THREAD_CRASH = 'T';
    static final char OUT_OF_MEMORY = 'M';
    static final char COMPILE_ERROR = 'C';
    static final char JUDGE_ERROR = 'J';

    private static final int HEADER_BYTES = 13;

    private final InputStream requests = new FileInputStream(FileDescriptor.in);
    private final byte[] buffer = new byte[1 << 16];
    private final OutputStream out;
    private final boolean hasFrames;
    private int start;
    private int end;

    /** Greets. A program's channel has no frames, only reports among the prints on stderr. */
    Channel(boolean hasFrames) {
        this.hasFrames = hasFrames;
        out = new FileOutputStream(hasFrames ? FileDescriptor.out : FileDescriptor.err);
        String digits = Long.toString(Usage.STARTING_NANOS);
        write(utf8("\0spar:" + "0".repeat(20 - digits.length()) + digits));
    }

    /** The next request, or null where there are no more. */
    byte[] request() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (end >= 0) {
            int at = start;
            while (at < end && buffer[at] != '\n') {
                at++;
            }
            line.write(buffer, start, at - start);
            if (at < end) {
                start = at + 1;
                return line.toByteArray();
            }
            start = 0;
            end = requests.read(buffer);
        }
        return null;
    }

    void send(char kind, Message message) {
        send(kind, message.json(), 0);
    }

    void send(char kind, long number) {
        send(kind, Long.toString(number), 0);
    }

    void send(char kind, String text, long nanos) {
        if (!hasFrames) {
            write(utf8("\0spar!" + kind + text + "\0"));
            return;
        }
        byte[] payload = utf8(text);
        byte[] frame = new byte[HEADER_BYTES + payload.length];
        frame[0] = (byte) kind;
        for (int index = 0; index < HEADER_BYTES - 1; index++) {
            long field = index < Long.BYTES ? nanos : payload.length;
            frame[1 + index] = (byte) (field >> index % Long.BYTES * Byte.SIZE);
        }
        System.arraycopy(payload, 0, frame, HEADER_BYTES, payload.length);
        write(frame);
    }

    void endWith(Refusal refusal) {
        endWith(refusal.kind, refusal.message.json());
    }

    /** Sends the last outcome of this process. */
    synchronized void endWith(char kind, String json) {
        send(kind, json, 0);
        Runtime.getRuntime().halt(1);
    }

    private synchronized void write(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException sparIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
