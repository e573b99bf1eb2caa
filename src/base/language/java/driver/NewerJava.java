package spar;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

import javax.tools.Diagnostic;

/** Recognises the errors that an older javac gives for what a newer one compiles. */
final class NewerJava {
    /** The patterns are for the error's code and text, and for the line that it is on. */
    private record Feature(int version, String error, String line) {}

    private static final String SYNTAX = "^compiler.err.(expected|illegal.start|not.stmt)";
    private static final String ENDS = "(get|add|remove)(First|Last)|reversed";
    private static final String ENTRIES =
            "(first|last|pollFirst|pollLast)Entry|put(First|Last)|sequenced\\w+|reversed";

    private static final List<Feature> FEATURES =
            List.of(
                    method(
                            18,
                            "ceil(Div|Mod|DivExact)|(divide|floorDiv)Exact|unsignedMultiplyHigh",
                            "(Strict)?Math"),
                    method(19, "new(Linked|Weak)?Hash(Map|Set)", "\\w*Hash(Map|Set)"),
                    method(19, "compress|expand", "Integer|Long"),
                    method(19, "parallelMultiply", "BigInteger"),
                    method(19, "threadId", "Thread"),
                    method(
                            21,
                            ENDS,
                            "\\w*List|Vector|Stack|\\w*Deque|(LinkedHash|Tree|Sorted|Navigable)Set"),
                    method(21, ENTRIES, "(LinkedHash|Tree|Sorted|Navigable)Map"),
                    method(21, "clamp", "(Strict)?Math"),
                    method(21, "repeat", "StringBu(ilder|ffer)"),
                    method(21, "splitWithDelimiters", "String|Pattern"),
                    method(21, "isEmoji\\w*", "Character"),
                    method(21, "ofVirtual|ofPlatform|startVirtualThread", "Thread"),
                    method(24, "gather", "Stream"),
                    method(25, "(unsigned)?[pP]owExact|unsignedMultiplyExact", "(Strict)?Math"),
                    method(25, "readAll(Lines|AsString)", "\\w*Reader"),
                    new Feature(21, "symbol: +class Sequenced(Collection|Set|Map)\\b", ""),
                    new Feature(21, "invalid.mref.*(" + ENDS + ")", "(List|Set)::"),
                    new Feature(
                            21,
                            "method found for indexOf\\([^,]+,int,int\\).*java.lang.String",
                            ""),
                    new Feature(21, SYNTAX, "\\b(instanceof|case)\\s+[A-Z][\\w.<>?, ]*\\("),
                    new Feature(21, SYNTAX, "\\bcase\\b.*\\bwhen\\b"),
                    new Feature(22, "^compiler.err.underscore", ""),
                    new Feature(24, "symbol: +\\w+ Gatherers?\\b", ""),
                    new Feature(25, "symbol: +variable IO\\b", "\\bIO\\.(print|readln)"),
                    new Feature(25, SYNTAX, "\\bimport\\s+module\\s"),
                    new Feature(25, "^compiler.err.call.must.be.first.stmt.in.ctor", ""));

    private static final Feature NO_CLASS = new Feature(25, "^compiler.err.expected4", "");

    private NewerJava() {}

    private static Feature method(int version, String names, String owners) {
        return new Feature(
                version,
                "symbol: +method ("
                        + names
                        + ")\\(.*location: (\\w+ |.* of type )java[a-z.]+("
                        + owners
                        + ")\\b",
                "");
    }

    /** The version of Java that cures the error, or 0. */
    static int needed(Diagnostic<?> error, String line, boolean isProgram) {
        String text = error.getCode() + " " + error.getMessage(Locale.ROOT);
        String file = ((Source) error.getSource()).original;
        // Since 25, a program's `main` needs no class around it.
        if (isProgram
                && has(file, "(?m)^(static )?void main\\(")
                && explains(NO_CLASS, text, line)) {
            return NO_CLASS.version;
        }
        return FEATURES.stream()
                .filter(feature -> explains(feature, text, line))
                .mapToInt(Feature::version)
                .max()
                .orElse(0);
    }

    private static boolean explains(Feature feature, String text, String line) {
        return feature.version > Runtime.version().feature()
                && has(text, feature.error)
                && has(line, feature.line);
    }

    private static boolean has(String text, String pattern) {
        return Pattern.compile(pattern, Pattern.DOTALL).matcher(text).find();
    }
}
