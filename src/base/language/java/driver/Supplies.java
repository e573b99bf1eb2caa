package spar;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Adds to a file what a real judge has: imports, and a list's newer methods. */
final class Supplies {
    /** Where a class that javac misses is looked for. Importing all would make names ambiguous. */
    private static final List<String> PACKAGES =
            List.of(
                    "util",
                    "util.function",
                    "util.stream",
                    "math",
                    "io",
                    "util.regex",
                    "text",
                    "time",
                    "time.format",
                    "time.temporal",
                    "util.concurrent",
                    "util.concurrent.atomic",
                    "util.concurrent.locks");

    private static final Pattern CLASS_NAME = Pattern.compile("[A-Z]\\w*");
    private static final Pattern LIST_END =
            Pattern.compile(
                    "method ((get|add|remove)(First|Last)|reversed)\\(.*\\s+location: (\\w+ |.* of type )java\\.util\\.(List|ArrayList|Vector|Stack)\\b");

    private final boolean importsForYou;
    private final Set<String> imported = new HashSet<>();
    private final Set<String> forgotten = new TreeSet<>();

    Supplies(Spec spec, List<Source> sources) {
        importsForYou = !spec.solves() || !spec.isProgram() && spec.is("site", "leetcode");
        for (Source source : sources) {
            if (!spec.isProgram()) {
                source.addImport("spar.supplied.*");
            }
            if (importsForYou) {
                source.addImport("java.util.*");
                source.addImport("javafx.util.*");
            }
        }
    }

    /** Whether it added anything that may cure one of the errors. */
    boolean mend(List<Diagnostic<? extends JavaFileObject>> errors) {
        List<Runnable> imports = new ArrayList<>();
        List<Insertion> insertions = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> error : errors) {
            boolean isUnknown =
                    error.getCode().contains("cant.resolve")
                            || error.getCode().endsWith("doesnt.exist");
            if (!isUnknown
                    || !(error.getSource() instanceof Source source)
                    || error.getStartPosition() < 0) {
                continue;
            }
            int start = (int) error.getStartPosition();
            Matcher name = CLASS_NAME.matcher(source.text).region(start, source.text.length());
            String found = name.lookingAt() ? find(name.group()) : null;
            if (LIST_END.matcher(error.getMessage(Locale.ROOT)).find()) {
                if (source.text.charAt((int) error.getPosition()) == '.') {
                    insertions.add(new Insertion(source, start, "spar.ListEnds.of("));
                    insertions.add(new Insertion(source, (int) error.getPosition(), ")"));
                }
            } else if (found != null
                    && error.getMessage(Locale.ROOT)
                            .matches("(?s).*(symbol: +\\w+|package) " + name.group() + "\\b.*")
                    && imported.add(source.id + found)) {
                imports.add(() -> source.addImport(found));
                forgotten.add("import " + found + ";");
            }
        }
        // From the end, so that one insertion does not move the place of the next.
        insertions.sort((one, other) -> other.at - one.at);
        insertions.forEach(insertion -> insertion.source.text.insert(insertion.at, insertion.text));
        imports.forEach(Runnable::run);
        return !insertions.isEmpty() || !imports.isEmpty();
    }

    private record Insertion(Source source, int at, String text) {}

    /** What the real judge would miss, or null. */
    Message note() {
        return importsForYou || forgotten.isEmpty()
                ? null
                : Message.of("java.forgotten-imports", "imports", forgotten);
    }

    private static String find(String simpleName) {
        for (String home : PACKAGES) {
            Class<?> type =
                    Class.forName(Object.class.getModule(), "java." + home + "." + simpleName);
            if (type != null && Modifier.isPublic(type.getModifiers())) {
                return type.getName();
            }
        }
        return null;
    }
}
