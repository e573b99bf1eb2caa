package spar;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.IntConsumer;

/** Stands in for the members of the JDK that belong to a whole process; see {@link Redirects}. */
public final class Standard {
    /** For {@link FileDescriptor#in}. */
    public static FileDescriptor in = FileDescriptor.in;

    /** For {@link FileDescriptor#out}. */
    public static FileDescriptor out = FileDescriptor.out;

    static volatile IntConsumer beforeExit;
    static BufferedReader lines;

    private Standard() {}

    /** For {@link System#exit}. */
    public static void exit(int status) {
        if (beforeExit != null) {
            beforeExit.accept(status);
        }
        System.exit(status);
    }

    /** For {@code IO.readln}, which would keep the first case's stdin. */
    public static String readln() throws IOException {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        }
        return lines.readLine();
    }

    /** A stream to stderr. Closing it leaves stderr open for the driver's reports. */
    static PrintStream prints() {
        FileOutputStream stderr =
                new FileOutputStream(FileDescriptor.err) {
                    @Override
                    public void close() {}
                };
        return new PrintStream(stderr, true, StandardCharsets.UTF_8);
    }
}
