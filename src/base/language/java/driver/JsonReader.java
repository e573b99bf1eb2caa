package spar;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the compact JSON that spar writes, and trusts its form. */
final class JsonReader {
    private static final int SAFE_DIGITS = 18;

    private final byte[] bytes;
    private int at;

    JsonReader(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Steps to a list's first or next item. At its end, steps out of it and gives false. */
    boolean next() {
        byte mark = bytes[at++];
        if (mark != ']' && mark != '}' && (bytes[at] == ']' || bytes[at] == '}')) {
            mark = bytes[at++];
        }
        return mark != ']' && mark != '}';
    }

    boolean skipsNull() {
        boolean isNull = bytes[at] == 'n';
        at += isNull ? "null".length() : 0;
        return isNull;
    }

    /** A Long, a BigInteger, a Double, a String, a Boolean, a List, a Map or null. */
    Object any() {
        if (bytes[at] == '[') {
            List<Object> items = new ArrayList<>();
            while (next()) {
                items.add(any());
            }
            return items;
        }
        if (bytes[at] == '{') {
            Map<String, Object> fields = new HashMap<>();
            while (next()) {
                String name = text();
                at++;
                fields.put(name, any());
            }
            return fields;
        }
        return bytes[at] == '"' ? text() : word();
    }

    private Object word() {
        int start = at;
        boolean isNegative = bytes[at] == '-';
        boolean isWhole = true;
        long value = 0;
        for (at += isNegative ? 1 : 0; !endsWord(bytes[at]); at++) {
            isWhole &= bytes[at] >= '0' && bytes[at] <= '9';
            value = value * 10 + bytes[at] - '0';
        }
        if (isWhole && at - start <= SAFE_DIGITS) {
            return isNegative ? -value : value;
        }
        String word = new String(bytes, start, at - start, StandardCharsets.UTF_8);
        if (isWhole) {
            BigInteger wide = new BigInteger(word);
            return wide.bitLength() < Long.SIZE ? (Object) wide.longValue() : wide;
        }
        return switch (word) {
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(word);
            default -> Double.valueOf(word);
        };
    }

    private static boolean endsWord(byte mark) {
        return mark == ',' || mark == ']' || mark == '}';
    }

    String text() {
        StringBuilder text = new StringBuilder();
        while (true) {
            int start = ++at;
            while (bytes[at] != '"' && bytes[at] != '\\') {
                at++;
            }
            text.append(new String(bytes, start, at - start, StandardCharsets.UTF_8));
            if (bytes[at++] == '"') {
                return text.toString();
            }
            if (bytes[at] == 'u') {
                String digits = new String(bytes, at + 1, 4, StandardCharsets.UTF_8);
                text.append((char) Integer.parseInt(digits, 16));
                at += digits.length();
            } else {
                int known = "bfnrt".indexOf(bytes[at]);
                text.append(known < 0 ? (char) bytes[at] : "\b\f\n\r\t".charAt(known));
            }
        }
    }
}
