package spar;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** What an adapter is given. */
public final class Judge {
    private Judge() {}

    /** Ends the case as a wrong answer. */
    public static void reject(String reason) {
        throw new Refusal(Channel.INVALID, Message.of("general.quoted", "text", reason));
    }

    /** The items of a list in the judges' notation: lists, numbers, texts, booleans and nulls. */
    public static List<?> parse(String text) {
        return (List<?>) new JsonReader(text.getBytes(StandardCharsets.UTF_8)).any();
    }

    /** Such a list as its text. */
    public static String dump(List<?> items) {
        return JsonWriter.of(items, Spec.Kind.ANY);
    }
}
