package spar;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A finding as data, for which spar has the words. Its fields are names and values in turn. */
record Message(String kind, Object[] fields) {
    static Message of(String kind, Object... fields) {
        return new Message(kind, fields);
    }

    /** The parts that are not null, each on a line. */
    static Message lines(List<Message> parts) {
        List<Message> present = new ArrayList<>(parts);
        present.removeIf(Objects::isNull);
        return of("general.lines", "parts", present);
    }

    String json() {
        return JsonWriter.of(this, Spec.Kind.ANY);
    }
}
