package spar;

import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import javax.tools.SimpleJavaFileObject;

/** One of the learner's files. What is added to it moves no line. */
final class Source extends SimpleJavaFileObject {
    private static final Pattern PACKAGE =
            Pattern.compile("(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+package\\b[^;]*;");

    final String id;
    final String original;
    final StringBuilder text;

    Source(Spec file, String original) {
        super(URI.create("memory:/" + file.text("name")), Kind.SOURCE);
        this.original = original;
        id = file.text("id");
        text = new StringBuilder(original);
    }

    void addImport(String name) {
        Matcher start = PACKAGE.matcher(original);
        text.insert(start.lookingAt() ? start.end() : 0, "import " + name + ";");
    }

    @Override
    public CharSequence getCharContent(boolean ignoresEncodingErrors) {
        return text.toString();
    }

    /** So a public class may have any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
    }
}
