package spar;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What spar says of the file and its contract, as a JSON object. */
record Spec(Map<?, ?> fields) {
    /** A type of the signature: {@code depth} lists around a leaf such as i32 or TreeNode. */
    record Kind(String leaf, int depth) {
        static final Kind ANY = new Kind("", 0);

        Kind item() {
            return new Kind(leaf, Math.max(depth - 1, 0));
        }

        boolean isNode() {
            return depth == 0 && leaf.endsWith("Node");
        }
    }

    static Spec fromEnvironment() {
        return parse(System.getenv("SPAR_SPEC"));
    }

    static Spec parse(String json) {
        return new Spec((Map<?, ?>) new JsonReader(json.getBytes(StandardCharsets.UTF_8)).any());
    }

    Object get(String name) {
        return fields.get(name);
    }

    String text(String name) {
        return (String) get(name);
    }

    boolean has(String name) {
        return get(name) != null && !Boolean.FALSE.equals(get(name));
    }

    boolean is(String name, String value) {
        return value.equals(get(name));
    }

    long number(String name) {
        return ((Number) get(name)).longValue();
    }

    List<Spec> list(String name) {
        List<Spec> items = new ArrayList<>();
        for (Object item : (List<?>) get(name)) {
            items.add(new Spec((Map<?, ?>) item));
        }
        return items;
    }

    Kind kind(String name) {
        Spec type = new Spec((Map<?, ?>) get(name));
        return has(name) ? new Kind(type.text("leaf"), (int) type.number("depth")) : Kind.ANY;
    }

    boolean isProgram() {
        return is("shape", "program");
    }

    /** Whether the file is a solution, and no checker or generator. */
    boolean solves() {
        return is("duty", "solve") || is("duty", "measure");
    }
}
