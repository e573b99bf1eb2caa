package spar;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Puts javac's errors at the learner's lines, and says whether the file or the JDK is at fault. */
final class Errors {
    private static final int SHOWN_ERRORS = 3;
    private static final int LONGEST_LINE = 200;
    private static final int LONGEST_TEXT = 700;

    private Errors() {}

    static Refusal explain(Spec spec, List<Diagnostic<? extends JavaFileObject>> errors) {
        List<Diagnostic<? extends JavaFileObject>> own = new ArrayList<>();
        int needed = 0;
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            if (!(error.getSource() instanceof Source)) {
                throw new IllegalStateException(error.toString());
            }
            int version = NewerJava.needed(error, line(error), spec.isProgram());
            // After syntax that javac does not know, its further errors mean nothing.
            if (version == 0 && (needed == 0 || isAboutMeaning(errors.get(0)))) {
                own.add(error);
            }
            needed = Math.max(needed, version);
        }
        if (own.isEmpty()) {
            Message error = quote(errors.get(0));
            int version = Runtime.version().feature();
            return new Refusal(
                    Channel.JUDGE_ERROR,
                    Message.of(
                            "java.needs-newer-jdk",
                            "error",
                            error,
                            "needed",
                            needed,
                            "version",
                            version,
                            "command",
                            spec.get("install")));
        }
        List<Message> parts = new ArrayList<>();
        own.stream().limit(SHOWN_ERRORS).forEach(error -> parts.add(quote(error)));
        if (own.size() > SHOWN_ERRORS) {
            parts.add(Message.of("language.more-errors", "count", own.size() - SHOWN_ERRORS));
        }
        parts.add(advice(spec, own.get(0)));
        return new Refusal(Channel.COMPILE_ERROR, Message.lines(parts));
    }

    private static boolean isAboutMeaning(Diagnostic<?> error) {
        return error.getCode().contains(".cant.");
    }

    private static Message advice(Spec spec, Diagnostic<?> error) {
        if (((Source) error.getSource()).getName().endsWith("/Adapter.java")) {
            return Message.of(
                    "adapter.mismatch",
                    "file",
                    spec.get("id"),
                    "wanted",
                    spec.get("wanted"),
                    "error",
                    null);
        }
        if (line(error).strip().startsWith("import ")
                && error.getCode().matches(".*(doesnt.exist|cant.resolve).*")) {
            return Message.of("java.foreign-import");
        }
        boolean hasClass =
                Pattern.compile("\\bclass\\s")
                        .matcher(((Source) error.getSource()).original)
                        .find();
        return hasClass || spec.isProgram() ? null : Message.of("java.needs-class");
    }

    private static String line(Diagnostic<?> error) {
        String[] lines = ((Source) error.getSource()).original.split("\n", -1);
        return lines[(int) Math.max(Math.min(error.getLineNumber(), lines.length) - 1, 0)];
    }

    private static Message quote(Diagnostic<?> error) {
        Source source = (Source) error.getSource();
        String line = line(error);
        // Counted from the line's end, since imports may have been put at its start.
        int end = (source.text + "\n").indexOf('\n', (int) error.getPosition());
        String code = line.stripLeading().replace('\t', ' ');
        int column = (int) Math.max(code.length() - (end - error.getPosition()), 0);
        String text = Crashes.withoutPackages(error.getMessage(Locale.ROOT));
        return Message.of(
                "java.compile-error",
                "file",
                source.id,
                "line",
                Math.max(error.getLineNumber(), 1),
                "text",
                Crashes.clip(text, LONGEST_TEXT),
                "code",
                Crashes.clip(code, LONGEST_LINE),
                "marker",
                column < LONGEST_LINE ? " ".repeat(column) + "^" : null);
    }
}
