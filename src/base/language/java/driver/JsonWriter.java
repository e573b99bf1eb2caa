package spar;

import spar.Spec.Kind;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Writes answers and messages as JSON. spar checks that an answer has the signature's type. */
final class JsonWriter {
    /** No signature nests so deep, so a list that does holds itself. */
    private static final int DEEPEST = 64;

    private final StringBuilder out = new StringBuilder();
    private int level;

    static String of(Object value, Kind kind) {
        JsonWriter writer = new JsonWriter();
        writer.write(value, kind);
        return writer.out.toString();
    }

    static boolean isList(Object value) {
        return value instanceof Collection || value != null && value.getClass().isArray();
    }

    static List<?> items(Object list) {
        if (list instanceof Collection<?> collection) {
            return new ArrayList<>(collection);
        }
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < Array.getLength(list); index++) {
            items.add(Array.get(list, index));
        }
        return items;
    }

    private void write(Object value, Kind kind) {
        if (value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeText(value.toString());
        } else if (value instanceof char[] letters && kind.depth() == 0) {
            writeText(new String(letters));
        } else if (value instanceof int[] numbers) {
            out.append('[');
            for (int index = 0; index < numbers.length; index++) {
                out.append(index == 0 ? "" : ",").append(numbers[index]);
            }
            out.append(']');
        } else if (isList(value)) {
            writeList(items(value), kind.isNode() ? Kind.ANY : kind.item());
        } else if (kind.isNode()) {
            writeList(value == null ? List.of() : Nodes.of(value, kind).values(value), Kind.ANY);
        } else if (value instanceof Message message) {
            writeMessage(message);
        } else if (value == null) {
            out.append("null");
        } else {
            throw unreadable(value);
        }
    }

    static Refusal unreadable(Object value) {
        String name = value.getClass().getSimpleName();
        return new Refusal(Channel.INVALID, Message.of("language.unreadable-type", "name", name));
    }

    private void writeList(List<?> items, Kind kind) {
        if (++level > DEEPEST) {
            Message cause = Message.of("language.has-a-cycle");
            throw new Refusal(
                    Channel.INVALID, Message.of("judge.unreadable-answer", "cause", cause));
        }
        out.append('[');
        for (int index = 0; index < items.size(); index++) {
            out.append(index == 0 ? "" : ",");
            write(items.get(index), kind);
        }
        out.append(']');
        level--;
    }

    private void writeMessage(Message message) {
        out.append("{\"kind\":");
        writeText(message.kind());
        for (int index = 0; index < message.fields().length; index++) {
            out.append(index % 2 == 0 ? ',' : ':');
            write(message.fields()[index], Kind.ANY);
        }
        out.append('}');
    }

    private void writeText(String text) {
        out.append('"');
        for (int index = 0; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter == '"' || letter == '\\') {
                out.append('\\').append(letter);
            } else if (letter < ' ') {
                out.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            } else {
                out.append(letter);
            }
        }
        out.append('"');
    }
}
