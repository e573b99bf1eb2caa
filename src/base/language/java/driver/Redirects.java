package spar;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Points a class file's uses of {@code System.exit} and the standard descriptors at {@link
 * Standard}. Only the constant pool changes, which chapter 4.4 of the JVM's specification lays out.
 */
final class Redirects {
    /**
     * A file of this name in the build's folder says that {@link Fork} must not run the program.
     */
    static final String NEEDS_PROCESS = "needs-process";

    private static final Set<String> REDIRECTED =
            Set.of(
                    "java/lang/System.exit(I)V",
                    "java/io/FileDescriptor.inLjava/io/FileDescriptor;",
                    "java/io/FileDescriptor.outLjava/io/FileDescriptor;",
                    "java/lang/IO.readln()Ljava/lang/String;");

    /** Members that reach the process itself, or keep state in the JDK. */
    private static final Pattern SHARED =
            Pattern.compile(
                    String.join(
                            "|",
                            "java/lang/Runtime\\.(?!getRuntime|\\w+Memory|gc|availableProcessors)",
                            "java/lang/System\\.(setPropert|getProperties|clearProperty|console|inherited|load)",
                            "java/lang/(Process|ThreadGroup|IO\\.readln|Thread\\.(ofVirtual|startVirtual))",
                            "java/lang/(reflect/(Method|Field|Constructor)|invoke/MethodHandles\\.)",
                            "java/io/FileDescriptor\\.",
                            "java/util/(logging|prefs)/",
                            ".*\\.(setDefault|newVirtual)",
                            "(sun|jdk)/"));

    private static final int POOL_START = 10;
    private static final int UTF8 = 1;
    private static final int CLASS = 7;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;

    /** The bytes that follow each tag. A text has its own length. */
    private static final int[] SIZES = {
        0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
    };

    private final ByteBuffer file;

    /** Where each constant's tag lies, by its number. */
    private final List<Integer> starts = new ArrayList<>(List.of(0));

    private int end = POOL_START;
    private boolean needsProcess;

    Redirects(byte[] bytes) {
        file = ByteBuffer.wrap(bytes.clone());
        while (starts.size() < file.getChar(POOL_START - 2)) {
            int tag = file.get(end);
            starts.add(end);
            if (SIZES[tag] == Long.BYTES) {
                // A long or a double takes two numbers.
                starts.add(end);
            }
            end += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
        }
        for (int start : starts.subList(1, starts.size())) {
            int tag = file.get(start);
            if (tag == UTF8) {
                needsProcess |= text(start).startsWith("/dev/") || text(start).startsWith("/proc/");
            } else if (tag >= FIELD && tag <= INTERFACE_METHOD) {
                int nameAndType = follow(start + 3);
                String member =
                        text(follow(follow(start + 1) + 1))
                                + "."
                                + text(follow(nameAndType + 1))
                                + text(follow(nameAndType + 3));
                if (REDIRECTED.contains(member)) {
                    file.putChar(start + 1, (char) (starts.size() + 1));
                } else {
                    needsProcess |= SHARED.matcher(member).lookingAt();
                }
            }
        }
    }

    boolean needsProcess() {
        return needsProcess;
    }

    /** With two more constants: the name of {@link Standard}, and that class. */
    byte[] bytes() {
        byte[] name = Standard.class.getName().replace('.', '/').getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(file.capacity() + name.length + 6)
                .put(file.array(), 0, end)
                .put((byte) UTF8)
                .putChar((char) name.length)
                .put(name)
                .put((byte) CLASS)
                .putChar((char) starts.size())
                .put(file.array(), end, file.capacity() - end)
                .putChar(POOL_START - 2, (char) (starts.size() + 2))
                .array();
    }

    private int follow(int offset) {
        return starts.get(file.getChar(offset));
    }

    private String text(int start) {
        return new String(file.array(), start + 3, file.getChar(start + 1), StandardCharsets.UTF_8);
    }
}
